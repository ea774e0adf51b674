#include <stdio.h>
#include <stdlib.h>

int main() {
    short *pecas = calloc(6, sizeof(short)); // sao 6 tipos de peca
    char *nomes[] = {"Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};
    int casa, lidas = 0;

    do {
        scanf("%d", &casa);
        pecas[casa]++;
    } while (++lidas < 64);

    for (int i = 1; i <= 6; i++)
        printf("%s: %d peça(s)\n", nomes[i - 1], pecas[i]);
    return 0;
}
