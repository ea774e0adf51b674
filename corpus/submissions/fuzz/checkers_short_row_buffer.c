/* Model-written sample: the row buffer has no room for the end of a row of 12. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 12

char tab[MAX][MAX];
int n, pretas, brancas;

void erro(const char *motivo) {
    fprintf(stderr, "entrada invalida: %s\n", motivo);
    exit(1);
}

void ler_tabuleiro(void) {
    char linha[13];
    if (!fgets(linha, sizeof linha, stdin)) erro("falta N");
    n = atoi(linha);
    if (n != 8 && n != 10 && n != 12) erro("N");
    for (int i = 0; i < n; i++) {
        if (!fgets(linha, n + 2, stdin)) erro("falta linha"); /* FAULT */
        memcpy(tab[i], linha, n);
    }
    for (int j = 0; j < n; j++) {
        if (tab[0][j] == 'b') tab[0][j] = 'B';
        if (tab[n - 1][j] == 'p') tab[n - 1][j] = 'P';
    }
}

int dentro(int x, int y) { return x >= 0 && x < n && y >= 0 && y < n; }
int preta(char c) { return c == 'p' || c == 'P'; }
int branca(char c) { return c == 'b' || c == 'B'; }

void jogar(int x0, int y0, int xf, int yf) {
    if (!dentro(x0, y0) || !dentro(xf, yf)) return;
    char peca = tab[x0][y0];
    if (!preta(peca) && !branca(peca)) return;
    int dx = xf - x0, dy = yf - y0;
    if (abs(dx) != abs(dy) || abs(dx) > 2 || tab[xf][yf] != 'o') return;
    if ((peca == 'p' && dx < 0) || (peca == 'b' && dx > 0)) return;
    int *pontos = preta(peca) ? &pretas : &brancas;
    if (abs(dx) == 2) {
        char *meio = &tab[x0 + dx / 2][y0 + dy / 2];
        if (!(preta(peca) ? branca(*meio) : preta(*meio))) return;
        *meio = 'o';
        ++*pontos;
    }
    if ((peca == 'p' && xf == n - 1) || (peca == 'b' && xf == 0)) {
        peca = preta(peca) ? 'P' : 'B';
        ++*pontos;
    }
    tab[x0][y0] = 'o';
    tab[xf][yf] = peca;
}

int main(void) {
    int x0, y0, xf, yf;
    ler_tabuleiro();
    while (scanf("%d %d %d %d", &x0, &y0, &xf, &yf) == 4) {
        if (x0 == y0 && y0 == xf && xf == yf) break;
        jogar(x0, y0, xf, yf);
    }
    printf("PRETAS %d\nBRANCAS %d\n", pretas, brancas);
    puts(pretas == brancas ? "EMPATE" : pretas > brancas ? "PRETAS VENCERAM" : "BRANCAS VENCERAM");
    return 0;
}
