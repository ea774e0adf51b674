class Structure:
    def __init__(self):
        self.cells = [0] * 8
        self.head = 0
        self.count = 0

    def grow(self):
        room = len(self.cells)
        if self.count < room:
            return
        cells = [0] * (2 * room)
        for i in range(room):
            cells[i] = self.cells[(self.head + i) % room]
        self.cells = cells
        self.head = 0

    def put(self, x):
        self.grow()
        self.cells[(self.head + self.count) % len(self.cells)] = x
        self.count += 1

    def take(self):
        if self.count == 0:
            return -1
        x = self.cells[self.head]
        self.head = (self.head + 1) % len(self.cells)
        self.count -= 1
        return x

    def newest(self):
        if self.count == 0:
            return -1
        return self.cells[(self.head + self.count - 1) % len(self.cells)]

    def size(self):
        return self.count
