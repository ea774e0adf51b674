#include <stdio.h>
#include "fila.h"
#include "pilha.h"

static TFila filas[4];
static TPilha torres[6];

int main(int argc, char *argv[]) {
    const char *cores = "AVRB";
    int ordem[4] = {0}, pontos[128] = {0}, maior = 0, pecas = 0;
    TFicha x;
    FILE *arq = argc > 1 ? fopen(argv[1], "r") : NULL;
    if (arq == NULL) {
        fprintf(stderr, "Informe o arquivo .d6a\n");
        return 1;
    }
    while (fscanf(arq, " %c%c%c", &x.jogador, &x.cor, &x.torre) == 3)
        fila_insere(&filas[x.jogador - '1'], x);
    fclose(arq);

    for (int c = 0; c < 4; c++)
        for (int j = 0; j < 4; j++)
            if (fila_tem_cor(&filas[j], cores[c])) ordem[c] = j;

    for (int vez = 0; pecas < 36 && fila_retira(&filas[ordem[vez % 4]], &x); vez++) {
        int t = x.torre - '1';
        if (x.cor == 'P') {
            pecas -= pilha_pop(&torres[t]);
        } else {
            while (!pilha_push(&torres[t], x)) t = (t + 1) % 6;
            pecas++;
        }
    }

    printf("Tabuleiro final:\n");
    for (int l = 5; l >= 0; l--) {
        for (int t = 0; t < 6; t++) printf("%c\t", torres[t].dados[l].cor);
        printf("\n");
        int cor = torres[5 - l].dados[l].cor;
        if (++pontos[cor] > maior) maior = pontos[cor];
    }
    for (int j = 0; j < 4; j++) {
        printf("Mao do jogador %d:", j + 1);
        if (filas[j].tamanho == 0) printf(" -");
        while (fila_retira(&filas[j], &x)) printf(" %c%c%c", x.jogador, x.cor, x.torre);
        printf("\n");
    }
    printf("Vencedores:");
    for (int c = 0; c < 4; c++)
        if (pontos[(int)cores[c]] == maior) printf(" %c", cores[c]);
    printf("\n");
    return 0;
}
