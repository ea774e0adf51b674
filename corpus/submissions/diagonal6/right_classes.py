import sys
from collections import Counter, deque

CORES = {"A": "azul", "V": "vermelho", "R": "roxo", "B": "branco"}


class Jogo:
    def __init__(self, texto):
        self.filas = [deque() for _ in range(4)]
        self.torres = [[] for _ in range(6)]
        self.fila_da_cor = {}
        for i in range(0, len(texto), 3):
            ficha = texto[i:i + 3]
            fila = self.filas[int(ficha[0]) - 1]
            fila.append(ficha)
            self.fila_da_cor[ficha[1]] = fila

    def terminou(self):
        return all(len(torre) == 6 for torre in self.torres)

    def colocar(self, ficha):
        numero = int(ficha[2]) - 1
        if ficha[1] == "P":
            del self.torres[numero][-1:]
            return
        for torre in self.torres[numero:] + self.torres[:numero]:
            if len(torre) < 6:
                torre.append(ficha[1])
                return

    def jogar(self):
        while True:
            for cor in CORES:
                self.colocar(self.fila_da_cor[cor].popleft())
                if self.terminou():
                    return

    def mostrar(self):
        for numero, torre in enumerate(self.torres, 1):
            print("Torre {}: {}".format(numero, torre))
        for numero, fila in enumerate(self.filas, 1):
            print("Jogador {}: {}".format(numero, list(fila)))
        pontos = Counter(torre[-1 - i] for i, torre in enumerate(self.torres))
        print("Pontuação:", ", ".join("{} = {}".format(CORES[c], pontos[c]) for c in CORES))
        print("Vencedores:", ", ".join(CORES[c] for c in CORES if pontos[c] == max(pontos.values())))


if __name__ == "__main__":
    with open(sys.argv[1]) as arquivo:
        jogo = Jogo(arquivo.read().strip())
    jogo.jogar()
    jogo.mostrar()
