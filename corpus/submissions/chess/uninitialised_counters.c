#include <stdio.h>

void contar(int matriz[8][8]) {
    int qtd[7];
    for (int i = 0; i < 8; i++)
        for (int j = 0; j < 8; j++)
            qtd[matriz[i][j]]++;
    printf("Peão: %d peça(s)\nBispo: %d peça(s)\nCavalo: %d peça(s)\n", qtd[1], qtd[2], qtd[3]);
    printf("Torre: %d peça(s)\nRainha: %d peça(s)\nRei: %d peça(s)\n", qtd[4], qtd[5], qtd[6]);
}

int main() {
    int matriz[8][8];
    for (int i = 0; i < 8; i++)
        for (int j = 0; j < 8; j++)
            scanf("%d", &matriz[i][j]);
    contar(matriz);
    return 0;
}
