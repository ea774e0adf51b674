class Structure:
    def __init__(self):
        self.items = {}

    def put(self, key, value):
        self.items[key] = value

    def get(self, key):
        return self.items.get(key, -1)

    def remove(self, key):
        self.items.pop(key, None)
