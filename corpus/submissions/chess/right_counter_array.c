#include <stdio.h>

int main() {
    int contagem[7] = {0};
    char *nomes[7] = {"", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};
    int i, peca;

    for (i = 0; i < 64; i++) {
        scanf("%d", &peca);
        contagem[peca]++;
    }
    for (i = 1; i <= 6; i++) {
        printf("%s: %d peça(s)\n", nomes[i], contagem[i]);
    }
    return 0;
}
