class Structure:
    def __init__(self):
        self.cells = []

    def rise(self, i):
        cells = self.cells
        while i > 0 and cells[i] < cells[(i - 1) // 2]:
            cells[i], cells[(i - 1) // 2] = cells[(i - 1) // 2], cells[i]
            i = (i - 1) // 2

    def sink(self, i):
        cells = self.cells
        while 2 * i + 1 < len(cells):
            child = 2 * i + 1
            if child + 1 < len(cells) and cells[child + 1] < cells[child]:
                child += 1
            if cells[i] <= cells[child]:
                break
            cells[i], cells[child] = cells[child], cells[i]
            i = child

    def drop(self, i):
        last = self.cells.pop()
        if i < len(self.cells):
            self.cells[i] = last
            self.sink(i)
            self.rise(i)

    def push(self, x):
        self.cells.append(x)
        self.rise(len(self.cells) - 1)

    def pop(self):
        if not self.cells:
            return -1
        x = self.cells[0]
        self.drop(0)
        return x

    def cancel(self, x):
        if x in self.cells:
            self.drop(self.cells.index(x))
