def main():
    matriz = [input().split() for _ in range(8)]
    for codigo, nome in enumerate(("Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"), start=1):
        achadas = [casa for linha in matriz for casa in linha if int(casa) == codigo]
        print(f"{nome}: {len(achadas)} peça(s)")


if __name__ == '__main__':
    main()
