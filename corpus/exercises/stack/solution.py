import sys

stack = []
for _ in range(int(input())):
    words = input().split()
    if words[0] == "push":
        stack.append(words[1])
    elif words[0] == "size":
        print(len(stack))
    elif not stack:
        sys.exit(43)  # This input is not legal.
    else:
        print(stack.pop())
print("resta", *stack)
