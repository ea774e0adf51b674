texto = input()
fichas = [texto[i:i + 3] for i in range(0, 156, 3)]

filas = {}
numero_da_cor = {}
for f in fichas:
    filas.setdefault(f[0], []).append(f)
    numero_da_cor[f[1]] = f[0]

pilhas = {n: [] for n in range(1, 7)}
while any(filas.values()):
    for cor in ["A", "V", "R", "B"]:
        f = filas[numero_da_cor[cor]].pop(0)
        n = int(f[2])
        if f[1] == "P":
            if pilhas[n] != []:
                pilhas[n].pop()
            continue
        tentativas = 0
        while len(pilhas[n]) == 6 and tentativas < 6:
            n = n % 6 + 1
            tentativas += 1
        if tentativas < 6:
            pilhas[n].append(cor)

for n in pilhas:
    pilhas[n] += ["-"] * (6 - len(pilhas[n]))
pontos = {"A": 0, "V": 0, "R": 0, "B": 0}
for n in pilhas:
    if pilhas[n][6 - n] in pontos:
        pontos[pilhas[n][6 - n]] += 1

print("Vencedores:")
print(*[cor for cor in pontos if pontos[cor] == max(pontos.values())])
for j in "1234":
    print("Mao do jogador " + j + ":", " ".join(filas[j]) if filas[j] else "Vazia")
print("Tabuleiro final:")
for altura in [5, 4, 3, 2, 1, 0]:
    print(*[pilhas[n][altura] for n in pilhas])
