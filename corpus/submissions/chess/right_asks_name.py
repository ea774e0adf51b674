from collections import Counter

caminho = input("Qual o arquivo do tabuleiro? ")
with open(caminho) as arquivo:
    contagem = Counter(int(n) for n in arquivo.read().split())

print("\nO tabuleiro tem:")
plural = {1: "peões", 2: "bispos", 3: "cavalos", 4: "torres", 5: "rainhas", 6: "reis"}
for codigo, nome in plural.items():
    print(contagem[codigo], nome)
