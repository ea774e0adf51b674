import sys

dados = "".join(sys.stdin.read().split())
maos = {j: [] for j in "1234"}
dono = {}
for i in range(0, len(dados), 3):
    jogador, cor, torre = dados[i:i + 3]
    maos[jogador].append(cor + torre)
    if cor != "P":
        dono[cor] = jogador

torres = [[] for _ in range(6)]
vez = 0
while sum(map(len, torres)) < 36:
    cor, torre = maos[dono["AVRB"[vez % 4]]].pop(0)
    t = int(torre) - 1
    if cor == "P":
        torres[t] = torres[t][:-1]
    else:
        while len(torres[t]) == 6:
            t = (t + 1) % 6
        torres[t].append(cor)
    vez += 1

for t in range(6):
    print(f"Torre {t + 1} (base -> topo):", " ".join(torres[t]))
for jogador in maos:
    print(f"Jogador {jogador}:", " ".join(maos[jogador]) or "vazia")

diagonal = [torres[t][6 - t] for t in range(6)]
maior = max(diagonal.count(cor) for cor in "AVRB")
print("Vencedores:", " ".join(cor for cor in "AVRB" if diagonal.count(cor) == maior))
