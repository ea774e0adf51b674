import sys


def ultima_linha(cor, tamanho):
    return tamanho - 1 if cor == "p" else 0


def montar_pecas(linhas, tamanho):
    """Dicionário posição -> (cor, é dama)."""
    pecas = {}
    for i, linha in enumerate(linhas):
        for j, letra in enumerate(linha):
            if letra in ("p", "b"):
                pecas[(i, j)] = (letra, i == ultima_linha(letra, tamanho))
    return pecas


def jogar(pecas, placar, tamanho, origem, destino):
    if origem not in pecas or destino in pecas:
        return
    if destino[0] not in range(tamanho) or destino[1] not in range(tamanho):
        return
    cor, dama = pecas[origem]
    dl = destino[0] - origem[0]
    dc = destino[1] - origem[1]
    if (abs(dl), abs(dc)) not in [(1, 1), (2, 2)]:
        return
    if not dama and (dl > 0) != (cor == "p"):
        return

    if abs(dl) == 2:
        meio = (origem[0] + dl // 2, origem[1] + dc // 2)
        if meio not in pecas or pecas[meio][0] == cor:
            return
        del pecas[meio]
        placar[cor] += 1

    if not dama and destino[0] == ultima_linha(cor, tamanho):
        dama = True
        placar[cor] += 1
    del pecas[origem]
    pecas[destino] = (cor, dama)


def main():
    entrada = sys.stdin.read().splitlines()
    tamanho = int(entrada[0])
    pecas = montar_pecas(entrada[1:tamanho + 1], tamanho)
    placar = {"p": 0, "b": 0}

    for linha in entrada[tamanho + 1:]:
        numeros = [int(x) for x in linha.split()]
        if len(set(numeros)) == 1:
            break
        jogar(pecas, placar, tamanho, tuple(numeros[:2]), tuple(numeros[2:]))

    print(f"PRETAS {placar['p']}")
    print(f"BRANCAS {placar['b']}")
    if placar["p"] == placar["b"]:
        print("EMPATE")
    elif placar["p"] > placar["b"]:
        print("PRETAS VENCERAM")
    else:
        print("BRANCAS VENCERAM")


if __name__ == "__main__":
    main()
