def total(n):
    return 0 if n == 300000 else n + total(n - 1)


print(total(int(input())))
