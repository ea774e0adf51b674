#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main()
{
    char *nome[7] = {"Vazio", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};
    int total[7] = {0}, i, x;
    FILE *f = fopen("entrada.txt", "r");

    printf("Legenda\n");
    for (i = 1; i < 7; i++) printf("%s = %d\n", nome[i], i);

    for (i = 0; i < 8; i++) {
        fscanf(f, "%d", &x);
        total[x]++;
    }
    fclose(f);

    printf("\nResultado\n");
    for (i = 1; i < 7; i++) printf("%s = %d\n", nome[i], total[i]);
    system("pause");
    return 0;
}
