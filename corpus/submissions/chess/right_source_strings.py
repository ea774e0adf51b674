TABULEIRO = [
    "40006004",
    "11020111",
    "00300000",
    "00010000",
    "00201000",
    "00000500",
    "11000111",
    "40000600",
]

PECAS = {"1": "Peão", "2": "Bispo", "3": "Cavalo", "4": "Torre", "5": "Rainha", "6": "Rei"}


def contar(tabuleiro):
    """Conta as peças sem usar if, else ou match."""
    tudo = "".join(tabuleiro)
    return {nome: tudo.count(codigo) for codigo, nome in PECAS.items()}


if __name__ == "__main__":
    for nome, total in contar(TABULEIRO).items():
        print(f"{nome}: {total} peça(s)")
