#include <stdio.h>
#include <stdlib.h>

int main()
{
    char tab[12][12];
    int n, i, j;
    int x0, y0, xf, yf;
    int pretas = 0, brancas = 0;

    scanf("%d", &n);
    getchar();
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            tab[i][j] = getchar();
        }
        getchar();
    }

    // letra maiuscula = dama
    for (j = 0; j < n; j++) {
        if (tab[0][j] == 'b') tab[0][j] = 'B';
        if (tab[n-1][j] == 'p') tab[n-1][j] = 'P';
    }

    while (scanf("%d %d %d %d", &x0, &y0, &xf, &yf) == 4) {
        if (x0 == y0 && y0 == xf && xf == yf) break;

        if (x0 < 0 || y0 < 0 || xf < 0 || yf < 0) continue;
        if (x0 >= n || y0 >= n || xf >= n || yf >= n) continue;

        char peca = tab[x0][y0];
        int dx = xf - x0;
        int dy = yf - y0;

        if (peca == 'o' || peca == ' ') continue;

        // virou dama?
        if (peca == 'p' && xf == n-1) {
            peca = tab[x0][y0] = 'P';
            pretas++;
        }
        if (peca == 'b' && xf == 0) {
            peca = tab[x0][y0] = 'B';
            brancas++;
        }

        if (tab[xf][yf] != 'o') continue;
        if (peca == 'p' && dx < 0) continue;
        if (peca == 'b' && dx > 0) continue;

        if (abs(dx) == 2 && abs(dy) == 2) {
            char meio = tab[x0 + dx/2][y0 + dy/2];
            if ((peca == 'p' || peca == 'P') && (meio == 'b' || meio == 'B')) {
                pretas++;
            } else if ((peca == 'b' || peca == 'B') && (meio == 'p' || meio == 'P')) {
                brancas++;
            } else {
                continue;
            }
            tab[x0 + dx/2][y0 + dy/2] = 'o';
        } else if (abs(dx) != 1 || abs(dy) != 1) {
            continue;
        }

        tab[x0][y0] = 'o';
        tab[xf][yf] = peca;
    }

    printf("PRETAS %d\n", pretas);
    printf("BRANCAS %d\n", brancas);
    if (pretas == brancas) printf("EMPATE\n");
    if (pretas > brancas) printf("PRETAS VENCERAM\n");
    if (pretas < brancas) printf("BRANCAS VENCERAM\n");

    return 0;
}
