c = round(float(input()) * 100)
for u in (100, 25, 10):
    print(c // u, "x", u)
    c %= u
print(0, "x", 1)
