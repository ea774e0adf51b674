import sys

nomes = ["Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"]
quantidades = [0, 0, 0, 0, 0, 0, 0]

arquivo = open(sys.argv[1])
for _ in range(8):
    for digito in arquivo.readline().strip():
        quantidades[int(digito)] += 1

for quantidade, nome in sorted(zip(quantidades[1:], nomes), reverse=True):
    print(f"{quantidade} x {nome}")
