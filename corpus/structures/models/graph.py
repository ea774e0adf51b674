class Structure:
    def __init__(self):
        self.edges = set()

    def link(self, a, b):
        self.edges |= {(a, b), (b, a)}

    def cut(self, a, b):
        self.edges -= {(a, b), (b, a)}

    def distance(self, a, b):
        near = {a}
        for steps in range(101):
            further = near | {there for here, there in self.edges if here in near}
            if b in near or further == near:
                return steps if b in near else -1
            near = further
