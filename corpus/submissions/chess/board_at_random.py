import random

tabuleiro = [[random.randint(0, 6) for coluna in range(8)] for linha in range(8)]
contagem = [0] * 7

for linha in tabuleiro:
    print(*linha)
    for casa in linha:
        contagem[casa] += 1

nomes = ["Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"]
for i in range(6):
    print(nomes[i] + ":", contagem[i + 1], "peça(s)")
