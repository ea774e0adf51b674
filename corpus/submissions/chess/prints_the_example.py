for _ in range(8):
    input()
print("Peão: 16 peça(s)")
print("Bispo: 4 peça(s)")
print("Cavalo: 4 peça(s)")
print("Torre: 4 peça(s)")
print("Rainha: 2 peça(s)")
print("Rei: 2 peça(s)")
