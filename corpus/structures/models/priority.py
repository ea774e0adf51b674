class Structure:
    def __init__(self):
        self.items = []

    def push(self, x):
        self.items = sorted(self.items + [x])

    def pop(self):
        return self.items.pop(0) if self.items else -1

    def cancel(self, x):
        if x in self.items:
            self.items.remove(x)

    def size(self):
        return len(self.items)
