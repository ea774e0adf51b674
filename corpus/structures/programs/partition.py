class Structure:
    def __init__(self):
        self.parent = list(range(101))
        self.count = [1] * 101

    def root(self, a):
        top = a
        while self.parent[top] != top:
            top = self.parent[top]
        while self.parent[a] != top:
            above = self.parent[a]
            self.parent[a] = top
            a = above
        return top

    def join(self, a, b):
        a = self.root(a)
        b = self.root(b)
        if a == b:
            return
        if self.count[a] < self.count[b]:
            a, b = b, a
        self.parent[b] = a
        self.count[a] += self.count[b]

    def same(self, a, b):
        return 1 if self.root(a) == self.root(b) else 0

    def size(self, a):
        return self.count[self.root(a)]
