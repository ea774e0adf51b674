class Structure:
    def __init__(self):
        self.items = []

    def put(self, x):
        self.items.append(x)

    def take(self):
        return self.items.pop(0) if self.items else -1

    def newest(self):
        return self.items[-1] if self.items else -1

    def size(self):
        return len(self.items)
