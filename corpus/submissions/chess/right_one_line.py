casas = input().split()
pecas = ["Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"]
print(" ".join(f"{nome}: {casas.count(str(codigo))} peça(s)" for codigo, nome in enumerate(pecas, 1)))
