#include <stdio.h>

int main()
{
    char pecas[7][10] = {"Vazio", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};
    int tab[8][8], cont[7] = {0}, l, c;

    printf("Códigos das peças\n");
    for (c = 0; c < 7; c++)
        printf("%s: %d\n", pecas[c], c);

    printf("Digite o tabuleiro: ");
    for (l = 0; l < 8; l++)
        for (c = 0; c < 8; c++)
            scanf("%d", &tab[l][c]);

    for (l = 0; l < 8; l++)
        for (c = 0; c < 8; c++)
            cont[tab[l][c]]++;

    for (c = 1; c < 7; c++)
        printf("%s: %d peça(s)\n", pecas[c], cont[c]);
    return 0;
}
