#include <stdio.h>

int tabuleiro[8][8] = {
    {4, 3, 2, 5, 6, 2, 3, 4},
    {1, 1, 1, 1, 1, 1, 1, 1},
    {0, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, 0, 0, 0, 0, 0, 0},
    {1, 1, 1, 1, 1, 1, 1, 1},
    {4, 3, 2, 5, 6, 2, 3, 4}
};

int contar(int codigo) {
    int soma = 0;
    for (int i = 0; i < 8; i++)
        for (int j = 0; j < 8; j++)
            soma += tabuleiro[i][j] == codigo;
    return soma;
}

int main() {
    for (int i = 0; i < 8; i++) {
        for (int j = 0; j < 8; j++) printf("%d ", tabuleiro[i][j]);
        printf("\n");
    }
    printf("\nPeão: %d peça(s)\n", contar(1));
    printf("Bispo: %d peça(s)\n", contar(2));
    printf("Cavalo: %d peça(s)\n", contar(3));
    printf("Torre: %d peça(s)\n", contar(4));
    printf("Rainha: %d peça(s)\n", contar(5));
    printf("Rei: %d peça(s)\n", contar(6));
    return 0;
}
