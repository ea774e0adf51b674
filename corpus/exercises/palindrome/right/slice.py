s = input()
print("SIM" if s == s[::-1] else "NAO")
