import sys

peoes = bispos = cavalos = torres = rainhas = reis = 0
for casa in sys.stdin.read().split():
    match casa:
        case "1": peoes += 1
        case "2": bispos += 1
        case "3": cavalos += 1
        case "4": torres += 1
        case "5": rainhas += 1
        case "6": reis += 1

print(f"""Peão: {peoes} peça(s)
Bispo: {bispos} peça(s)
Cavalo: {cavalos} peça(s)
Torre: {torres} peça(s)
Rainha: {rainhas} peça(s)
Rei: {reis} peça(s)""")
