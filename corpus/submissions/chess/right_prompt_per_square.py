quantidade = [0] * 7

for linha in range(1, 9):
    for coluna in range(1, 9):
        valor = int(input(f"Peça da linha {linha}, coluna {coluna}: "))
        quantidade[valor] += 1

print("Peão:", quantidade[1], "peça(s)")
print("Bispo:", quantidade[2], "peça(s)")
print("Cavalo:", quantidade[3], "peça(s)")
print("Torre:", quantidade[4], "peça(s)")
print("Rainha:", quantidade[5], "peça(s)")
print("Rei:", quantidade[6], "peça(s)")
