arquivo = open("dados/casas.txt", encoding="utf-8")
casas = [int(valor) for valor in arquivo.readline().split()]
arquivo.close()

resultado = {}
for codigo, nome in enumerate(["Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"]):
    resultado[nome] = casas.count(codigo + 1)
print(resultado)
