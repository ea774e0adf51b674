#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <locale.h>

void main()
{
    int i, n, v[7] = {0, 0, 0, 0, 0, 0, 0};
    setlocale(LC_ALL, "Portuguese");
    printf("Informe as 64 posições:\n");
    for (i = 1; i <= 64; i++)
    {
        scanf("%i", &n);
        v[n] = v[n] + 1;
    }
    system("cls");
    printf("Peão: %i peça(s)\n", v[1]);
    printf("Bispo: %i peça(s)\n", v[2]);
    printf("Cavalo: %i peça(s)\n", v[3]);
    printf("Torre: %i peça(s)\n", v[4]);
    printf("Rainha: %i peça(s)\n", v[5]);
    printf("Rei: %i peça(s)\n", v[6]);
    system("pause");
    getch();
}
