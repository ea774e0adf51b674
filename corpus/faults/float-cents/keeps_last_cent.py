from decimal import Decimal

c = Decimal(input()) * 100
for u in (100, 25, 10):
    print(int(c // u), "x", u)
    c %= u
cents = 0
while c > 1:
    cents += 1
    c -= 1
print(cents, "x", 1)
