# Its arguments are a seed and a size.
import random
import sys

random.seed(int(sys.argv[1]))
to_open = random.randint(1, max(1, min(int(sys.argv[2]), 100)))
eagerness = random.choice([0.2, 0.5, 0.8, 1.0])
text, depth = "", 0
while to_open or depth:
    opens = to_open > 0 and (depth == 0 or random.random() < eagerness)
    text += "(" if opens else ")"
    depth += 1 if opens else -1
    to_open -= opens
print(text)
