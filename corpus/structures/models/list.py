class Structure:
    def __init__(self):
        self.items = []

    def append(self, x):
        self.items.append(x)

    def remove(self, x):
        if x in self.items:
            self.items.remove(x)

    def place(self, x):
        return self.items.index(x) if x in self.items else -1

    def reverse(self):
        self.items.reverse()
