tabuleiro = [
    [4, 3, 2, 5, 6, 2, 3, 4],
    [1, 1, 1, 1, 1, 1, 1, 1],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0],
    [1, 1, 1, 1, 1, 1, 1, 1],
    [4, 3, 2, 5, 6, 2, 3, 4]
]


def contar_pecas(matriz):
    contagem = [0] * 7
    for linha in matriz:
        for peca in linha:
            contagem[peca] += 1
        return contagem


for linha in tabuleiro:
    print(linha)

resultado = contar_pecas(tabuleiro)
for i, nome in enumerate(["Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"]):
    print(f"{nome}: {resultado[i + 1]} peça(s)")
