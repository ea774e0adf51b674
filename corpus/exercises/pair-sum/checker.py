import sys


def reject(reason):
    with open(sys.argv[3] + "/teammessage.txt", "w", encoding="utf-8") as feedback:
        feedback.write(reason)
    sys.exit(43)


_, target, *numbers = open(sys.argv[1]).read().split()
printed = sys.stdin.buffer.read().decode("latin-1").split()
if open(sys.argv[2]).read().split() == ["NENHUM"]:
    sys.exit(42 if printed == ["NENHUM"] else 43)
if len(printed) != 2 or len(set(printed) & set(numbers)) != 2:
    sys.exit(43)
if int(printed[0]) + int(printed[1]) != int(target):
    reject(f"{printed[0]} + {printed[1]} ≠ {target}")
sys.exit(42)
