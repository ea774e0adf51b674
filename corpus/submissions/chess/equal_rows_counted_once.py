nome_arquivo = input("Nome do arquivo: ")
linhas = {tuple(linha.split()[:8]) for linha in open(nome_arquivo)}

pecas = [("1", "Peão"), ("2", "Bispo"), ("3", "Cavalo"), ("4", "Torre"), ("5", "Dama"), ("6", "Rei")]
print()
for codigo, nome in pecas:
    total = 0
    for linha in linhas:
        total += linha.count(codigo)
    print(total, "peça(s) de", nome)
