#include <stdio.h>
#include <stdlib.h>

#define RESET "\033[0m"

char letra[4] = {'A', 'V', 'R', 'B'};
char *nome[4] = {"AZUL", "VERMELHO", "ROXO", "BRANCO"};
char *tinta[4] = {"\033[1;34m", "\033[1;31m", "\033[1;35m", "\033[1;37m"};

char dados[160];
int proxima[4]; // onde continuar procurando as fichas de cada cor
char jogador[4];
int torre[6][6], tam[6];

char *tirarFicha(int c) {
    while (proxima[c] < 156) {
        char *f = &dados[proxima[c]];
        proxima[c] += 3;
        if (f[0] == jogador[c]) return f;
    }
    return NULL;
}

int main(void) {
    FILE *entrada = fopen("fichas.d6a", "r");
    if (entrada == NULL) {
        printf("Nao achei o arquivo fichas.d6a\n");
        exit(1);
    }
    fgets(dados, sizeof dados, entrada);
    fclose(entrada);
    for (int i = 0; i < 156; i += 3)
        for (int c = 0; c < 4; c++)
            if (dados[i + 1] == letra[c]) jogador[c] = dados[i];

    int c = 0, ocupadas = 0;
    char *f;
    while (ocupadas != 36 && (f = tirarFicha(c)) != NULL) {
        int t = f[2] - 49;
        if (f[1] == 'P' && tam[t] != 0) {
            tam[t]--;
            ocupadas--;
        } else if (f[1] != 'P') {
            if (tam[t] >= 6) t = (t + 1) % 6; // pula para a torre da direita
            if (tam[t] < 6) {
                torre[t][tam[t]++] = c;
                ocupadas++;
            }
        }
        c = (c + 1) % 4;
    }

    int placar[4] = {0}, recorde = 0;
    printf("\033[2J\033[H  1   2   3   4   5   6\n+---+---+---+---+---+---+\n");
    for (int l = 5; l >= 0; l--) {
        for (int t = 0; t < 6; t++) {
            if (l >= tam[t]) {
                printf("| . ");
                continue;
            }
            printf("| %s%c" RESET " ", tinta[torre[t][l]], letra[torre[t][l]]);
            if (t + l == 5) placar[torre[t][l]]++;
        }
        printf("|\n");
    }
    printf("+---+---+---+---+---+---+\n\n");
    for (c = 0; c < 4; c++) {
        printf("Fichas do jogador %s%s" RESET ":", tinta[c], nome[c]);
        while ((f = tirarFicha(c)) != NULL) printf(" %.3s", f);
        printf("\n");
        if (placar[c] > recorde) recorde = placar[c];
    }
    printf("\n");
    for (c = 0; c < 4; c++)
        if (placar[c] == recorde) printf("O jogador %s%s" RESET " venceu!\n", tinta[c], nome[c]);
    return 0;
}
