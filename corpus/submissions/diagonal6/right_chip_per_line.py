NOMES = {"A": "Azul", "V": "Vermelho", "R": "Roxo", "B": "Branco"}

maos = {"1": [], "2": [], "3": [], "4": []}
dono = {}
for _ in range(52):
    jogador, cor, torre = input().strip()
    maos[jogador].append((cor, int(torre)))
    dono[cor] = jogador

torres = [[], [], [], [], [], []]
vez = 0
while sum(len(t) for t in torres) < 36:
    cor, numero = maos[dono["AVRB"[vez % 4]]].pop(0)
    vez += 1
    i = numero - 1
    if cor == "P":
        if len(torres[i]) > 0:
            torres[i].pop()
    else:
        while len(torres[i]) == 6:
            i = (i + 1) % 6
        torres[i].append(cor)

for i in range(6):
    print(f"Torre {i + 1} (base -> topo):", " ".join(torres[i]))
print()
for jogador in maos:
    sobras = [cor + str(numero) for cor, numero in maos[jogador]]
    print(f"Fila do jogador {jogador}:", ", ".join(sobras) or "vazia")
print()

diagonal = [torres[i][5 - i] for i in range(6)]
maior = max(diagonal.count(c) for c in NOMES)
vencedores = [NOMES[c] for c in NOMES if diagonal.count(c) == maior]
if len(vencedores) == 1:
    print("Vencedor:", vencedores[0])
else:
    print("Empate entre:", " e ".join(vencedores))
