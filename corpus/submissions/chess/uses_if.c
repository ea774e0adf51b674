#include <stdio.h>

int main() {
    char nomes[6][8] = {"Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};
    int soma[6] = {0}, valor;

    while (scanf("%d", &valor) == 1) {
        if (valor != 0)
            soma[valor - 1]++;
    }
    for (int i = 0; i < 6; i++) printf("%s: %d peça(s)\n", nomes[i], soma[i]);
    return 0;
}
