class Node:
    def __init__(self, x):
        self.x = x
        self.left = None
        self.right = None


def added(node, x):
    if node is None:
        return Node(x)
    if x < node.x:
        node.left = added(node.left, x)
    elif x > node.x:
        node.right = added(node.right, x)
    return node


def without(node, x):
    if node is None:
        return None
    if x < node.x:
        node.left = without(node.left, x)
    elif x > node.x:
        node.right = without(node.right, x)
    elif node.left is None:
        return node.right
    elif node.right is None:
        return node.left
    else:
        parent = node
        heir = node.right
        while heir.left is not None:
            parent = heir
            heir = heir.left
        node.x = heir.x
        if parent is node:
            parent.right = heir.right
        else:
            parent.left = heir.right
    return node


class Structure:
    def __init__(self):
        self.root = None

    def insert(self, x):
        self.root = added(self.root, x)

    def remove(self, x):
        self.root = without(self.root, x)

    def has(self, x):
        node = self.root
        while node is not None and node.x != x:
            node = node.left if x < node.x else node.right
        return 0 if node is None else 1
