tabuleiro = []
for i in range(8):
    tabuleiro += map(int, input("Linha %d: " % (i + 1)).split())

print()
print("-" * 20)
for codigo, nome in zip(range(1, 7), "Peão Bispo Cavalo Torre Rainha Rei".split()):
    print(nome.upper().ljust(12, "."), "%02d" % tabuleiro.count(codigo))
print("-" * 20)
