nomes = {"A": "Azul", "V": "Vermelho", "R": "Roxo", "B": "Branco", "P": "Preto"}


def ler_fichas():
    arquivo = open("fichas.d6a", "r")
    lista = arquivo.readline().split()
    arquivo.close()
    return lista


def fichas_de(cor, lista):
    for ficha in lista:
        if ficha[1] == cor:
            return [x for x in lista if x[0] == ficha[0]]


def empilhar(torres, posicao, cor):
    if len(torres[posicao]) < 6:
        torres[posicao].insert(0, cor)
    else:
        empilhar(torres, (posicao + 1) % 6, cor)


lista = ler_fichas()
filas = {cor: fichas_de(cor, lista) for cor in "AVRB"}
torres = [[] for i in range(6)]
for rodada in range(9):
    for cor in filas:
        ficha = filas[cor].pop(0)
        empilhar(torres, int(ficha[2]) - 1, ficha[1])

print("TORRES")
for linha in zip(*torres):
    print(" | ".join(nomes[cor].ljust(8) for cor in linha))
print("FICHAS RESTANTES")
for cor in filas:
    print("Jogador %s: %s" % (nomes[cor], " ".join(filas[cor])))
pontos = {cor: sum(torres[i][i] == cor for i in range(6)) for cor in filas}
print("VENCEDOR:", ", ".join(nomes[cor] for cor in filas if pontos[cor] == max(pontos.values())))
