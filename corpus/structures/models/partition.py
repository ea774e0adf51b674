class Structure:
    def __init__(self):
        self.groups = {}

    def join(self, a, b):
        both = self.groups.get(a, {a}) | self.groups.get(b, {b})
        self.groups.update(dict.fromkeys(both, both))

    def same(self, a, b):
        return int(b in self.groups.get(a, {a}))

    def size(self, a):
        return len(self.groups.get(a, {a}))
