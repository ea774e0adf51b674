class Structure:
    def __init__(self):
        self.items = []

    def push(self, x):
        self.items.append(x)

    def pop(self):
        return self.items.pop() if self.items else -1

    def smallest(self):
        return min(self.items, default=-1)

    def size(self):
        return len(self.items)
