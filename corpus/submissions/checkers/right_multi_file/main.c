#include <stdio.h>
#include "board.h"

int main() {
    Tabuleiro t;
    int placar[3] = {0, 0, 0};
    int v[4];

    lerTabuleiro(&t);
    for (;;) {
        for (int i = 0; i < 4; i++) scanf("%d", &v[i]);
        if (v[0] == v[1] && v[1] == v[2] && v[2] == v[3]) break;

        Cor jogador = corDaCasa(&t, v[0], v[1]);
        placar[jogador] += movimentar(&t, v[0], v[1], v[2], v[3]);
    }

    printf("PRETAS %d\nBRANCAS %d\n", placar[PRETA], placar[BRANCA]);
    if (placar[PRETA] == placar[BRANCA])
        printf("EMPATE\n");
    else
        printf("%s VENCERAM\n", placar[PRETA] > placar[BRANCA] ? "PRETAS" : "BRANCAS");
    return 0;
}
