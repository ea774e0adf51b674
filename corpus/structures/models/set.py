class Structure:
    def __init__(self):
        self.items = set()

    def insert(self, x):
        self.items.add(x)

    def remove(self, x):
        self.items.discard(x)

    def erase(self, x):
        self.items.discard(x)

    def has(self, x):
        return int(x in self.items)

    def balanced(self):
        return 1
