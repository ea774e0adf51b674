class Structure:
    def __init__(self):
        self.cells = [0] * 4
        self.lows = []
        self.count = 0

    def resize(self, room):
        cells = [0] * room
        for i in range(self.count):
            cells[i] = self.cells[i]
        self.cells = cells

    def push(self, x):
        if self.count == len(self.cells):
            self.resize(2 * self.count)
        self.cells[self.count] = x
        self.count += 1
        if not self.lows or x <= self.lows[-1]:
            self.lows.append(x)

    def pop(self):
        if self.count == 0:
            return -1
        self.count -= 1
        x = self.cells[self.count]
        if x == self.lows[-1]:
            self.lows.pop()
        if len(self.cells) > 8 and self.count <= len(self.cells) // 4:
            self.resize(len(self.cells) // 2)
        return x

    def smallest(self):
        return self.lows[-1] if self.lows else -1

    def size(self):
        return self.count
