_, target = map(int, input().split())
seen = set()
for number in map(int, input().split()):
    if target - number in seen:
        print(number, target - number)
        break
    seen.add(number)
else:
    print("NENHUM")
