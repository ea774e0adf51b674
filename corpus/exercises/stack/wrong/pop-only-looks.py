# en: Its pop prints the top number but does not remove it.
# pt: O pop imprime o número do topo, mas não o retira.

stack = []
for _ in range(int(input())):
    words = input().split()
    if words[0] == "push":
        stack.append(words[1])
    elif words[0] == "size":
        print(len(stack))
    else:
        print(stack[-1])
print("resta", *stack)
