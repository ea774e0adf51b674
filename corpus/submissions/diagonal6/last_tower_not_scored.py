def desenhar(torres):
    for andar in range(5, -1, -1):
        linha = ""
        for torre in torres:
            if andar < len(torre):
                linha += torre[andar] + " "
            else:
                linha += ". "
        print(linha)


nome = input("Arquivo com as fichas: ")
fichas = open(nome).read().split()
maos = []
for cor in "AVRB":
    numero = [f[0] for f in fichas if f[1] == cor][0]
    maos.append([f for f in fichas if f[0] == numero])

torres = ["", "", "", "", "", ""]
jogadas = 0
while len("".join(torres)) != 36:
    if jogadas % 4 == 0 and jogadas > 0:
        print("\nDepois da rodada", jogadas // 4)
        desenhar(torres)
    ficha = maos[jogadas % 4].pop(0)
    t = int(ficha[2]) - 1
    if ficha[1] == "P":
        torres[t] = torres[t][:-1]
    else:
        while len(torres[t]) == 6:
            t = t + 1
            if t > 5:
                t = 0
        torres[t] += ficha[1]
    jogadas += 1

print("\nFIM DE JOGO")
print("Tabuleiro final:")
desenhar(torres)
nomes = ["Azul", "Vermelho", "Roxo", "Branco"]
pontos = [0, 0, 0, 0]
for andar in range(5, 0, -1):
    pontos["AVRB".index(torres[5 - andar][andar])] += 1
for i in range(4):
    print("Fila " + nomes[i] + ":", *maos[i])
for i in range(4):
    if pontos[i] == max(pontos):
        print("Vencedor:", nomes[i])
