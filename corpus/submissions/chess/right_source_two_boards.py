exemplo1 = [
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 1, 1, 0, 0, 0],
    [0, 0, 0, 1, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
]

exemplo2 = [
    [4, 3, 2, 5, 6, 2, 3, 4],
    [1, 1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1, 1],
    [4, 3, 2, 5, 6, 2, 3, 4],
]


def contabilizar(tabuleiro):
    nomes = ("Vazio", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei")
    totais = dict.fromkeys(nomes, 0)
    for linha in tabuleiro:
        for casa in linha:
            totais[nomes[casa]] += 1
    for nome in nomes[1:]:
        print("{}: {} peça(s)".format(nome, totais[nome]))


print("Exemplo 1")
contabilizar(exemplo1)
print()
print("Exemplo 2")
contabilizar(exemplo2)
