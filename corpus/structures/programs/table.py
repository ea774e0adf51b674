FREE = -1
GONE = -2


class Structure:
    def __init__(self):
        self.keys = [FREE] * 8
        self.values = [0] * 8
        self.used = 0

    def slot(self, key):
        i = key % len(self.keys)
        while self.keys[i] != FREE and self.keys[i] != key:
            i = (i + 1) % len(self.keys)
        return i

    def grow(self):
        keys, values = self.keys, self.values
        self.keys = [FREE] * (2 * len(keys))
        self.values = [0] * (2 * len(keys))
        self.used = 0
        for i in range(len(keys)):
            if keys[i] >= 0:
                self.put(keys[i], values[i])

    def put(self, key, value):
        i = self.slot(key)
        if self.keys[i] == FREE:
            self.used += 1
        self.keys[i] = key
        self.values[i] = value
        if 4 * self.used >= 3 * len(self.keys):
            self.grow()

    def get(self, key):
        i = self.slot(key)
        return self.values[i] if self.keys[i] == key else -1

    def remove(self, key):
        i = self.slot(key)
        if self.keys[i] == key:
            self.keys[i] = GONE
