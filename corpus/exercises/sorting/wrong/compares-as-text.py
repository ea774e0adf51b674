# en: It compares the numbers as text, so 10 comes before 9.
# pt: Compara os números como texto, e por isso o 10 vem antes do 9.

input()
v = input().split()
for i in range(len(v)):
    for j in range(i):
        if v[j] > v[i]:
            v[i], v[j] = v[j], v[i]
print(*v)
