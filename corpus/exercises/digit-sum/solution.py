total = 0
for digit in input().strip().lstrip("-"):
    total += int(digit)
print(total)
