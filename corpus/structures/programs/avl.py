class Node:
    def __init__(self, x):
        self.x = x
        self.left = None
        self.right = None
        self.height = 1


def height(node):
    return 0 if node is None else node.height


def measure(node):
    node.height = 1 + max(height(node.left), height(node.right))


def lean(node):
    return height(node.left) - height(node.right)


def turn_right(node):
    top = node.left
    node.left = top.right
    top.right = node
    measure(node)
    measure(top)
    return top


def turn_left(node):
    top = node.right
    node.right = top.left
    top.left = node
    measure(node)
    measure(top)
    return top


def settled(node):
    measure(node)
    if lean(node) > 1:
        if lean(node.left) < 0:
            node.left = turn_left(node.left)
        return turn_right(node)
    if lean(node) < -1:
        if lean(node.right) > 0:
            node.right = turn_right(node.right)
        return turn_left(node)
    return node


def added(node, x):
    if node is None:
        return Node(x)
    if x < node.x:
        node.left = added(node.left, x)
    elif x > node.x:
        node.right = added(node.right, x)
    return settled(node)


def without(node, x):
    if node is None:
        return None
    if x < node.x:
        node.left = without(node.left, x)
    elif x > node.x:
        node.right = without(node.right, x)
    elif node.left is None or node.right is None:
        return node.left or node.right
    else:
        heir = node.right
        while heir.left is not None:
            heir = heir.left
        node.x = heir.x
        node.right = without(node.right, heir.x)
    return settled(node)


def depth(node):
    if node is None:
        return 0
    left, right = depth(node.left), depth(node.right)
    return 1 + max(left, right) if abs(left - right) <= 1 else 1000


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

    def balanced(self):
        return 1 if depth(self.root) < 1000 else 0
