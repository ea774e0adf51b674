# en: It removes the oldest number, as a queue does.
# pt: Retira o número mais antigo, como numa fila.

stack = []
for _ in range(int(input())):
    words = input().split()
    if words[0] == "push":
        stack.append(words[1])
    elif words[0] == "size":
        print(len(stack))
    else:
        print(stack.pop(0))
print("resta", *stack)
