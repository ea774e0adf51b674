class Node:
    def __init__(self, x):
        self.x = x
        self.before = None
        self.after = None


class Structure:
    def __init__(self):
        self.head = None
        self.tail = None

    def append(self, x):
        node = Node(x)
        node.before = self.tail
        if self.tail is None:
            self.head = node
        else:
            self.tail.after = node
        self.tail = node

    def remove(self, x):
        node = self.head
        while node is not None and node.x != x:
            node = node.after
        if node is None:
            return
        if node.before is None:
            self.head = node.after
        else:
            node.before.after = node.after
        if node.after is None:
            self.tail = node.before
        else:
            node.after.before = node.before

    def place(self, x):
        node = self.head
        i = 0
        while node is not None:
            if node.x == x:
                return i
            node = node.after
            i += 1
        return -1

    def reverse(self):
        node = self.head
        while node is not None:
            node.before, node.after = node.after, node.before
            node = node.before
        self.head, self.tail = self.tail, self.head
