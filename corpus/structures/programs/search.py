class Structure:
    def __init__(self):
        self.near = [[] for _ in range(101)]

    def link(self, a, b):
        if b not in self.near[a]:
            self.near[a].append(b)
            if a != b:
                self.near[b].append(a)

    def cut(self, a, b):
        if b in self.near[a]:
            self.near[a].remove(b)
            if a != b:
                self.near[b].remove(a)

    def distance(self, a, b):
        steps = [-1] * 101
        steps[a] = 0
        waiting = [a]
        while waiting:
            here = waiting.pop(0)
            for there in self.near[here]:
                if steps[there] < 0:
                    steps[there] = steps[here] + 1
                    waiting.append(there)
        return steps[b]
