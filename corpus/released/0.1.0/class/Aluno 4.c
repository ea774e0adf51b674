#include <stdio.h>
#include <stdlib.h>

int main() {
    char jogo[15][15];
    int dama[15][15] = {0};
    int n, xi, yi, xf, yf, xm, ym, andou;
    int pontosP = 0, pontosB = 0;

    //leitura do tabuleiro
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%*c%14[^\n]", jogo[i]);
    }
    for (int j = 0; j < n; j++) {
        if (jogo[0][j] == 'b') dama[0][j] = 1;
        if (jogo[n - 1][j] == 'p') dama[n - 1][j] = 1;
    }

    //jogadas
    while (scanf("%d %d %d %d", &xi, &yi, &xf, &yf) != EOF) {
        if (xi == yi && xi == xf && xi == yf) {
            break;
        }
        if (xi < 0 || xi >= n || yi < 0 || yi >= n || xf < 0 || xf >= n || yf < 0 || yf >= n) {
            continue;
        }
        xm = (xi + xf) / 2;
        ym = (yi + yf) / 2
        andou = 0;

        //pretas
        if (jogo[xi][yi] == 'p' && jogo[xf][yf] == 'o') {
            if (abs(yf - yi) == 1 && (xf == xi + 1 || (dama[xi][yi] && xf == xi - 1))) {
                andou = 1;
            }
            if (abs(yf - yi) == 2 && (xf == xi + 2 || (dama[xi][yi] && xf == xi - 2))) {
                if (jogo[xm][ym] == 'b') {
                    jogo[xm][ym] = 'o';
                    dama[xm][ym] = 0;
                    pontosP++;
                    andou = 1;
                }
            }
        }

        //brancas
        if (jogo[xi][yi] == 'b' && jogo[xf][yf] == 'o') {
            if (abs(yf - yi) == 1 && (xf == xi - 1 || (dama[xi][yi] && xf == xi + 1))) {
                andou = 1;
            }
            if (abs(yf - yi) == 2 && (xf == xi - 2 || (dama[xi][yi] && xf == xi + 2))) {
                if (jogo[xm][ym] == 'p') {
                    jogo[xm][ym] = 'o';
                    dama[xm][ym] = 0;
                    pontosB++;
                    andou = 1;
                }
            }
        }

        if (andou) {
            jogo[xf][yf] = jogo[xi][yi];
            jogo[xi][yi] = 'o';
            if (dama[xi][yi]) {
                dama[xf][yf] = 1;
                dama[xi][yi] = 0;
            } else if (jogo[xf][yf] == 'p' && xf == n - 1 && !dama[xf][yf]) {
                dama[xf][yf] = 1;
                pontosP++;
            } else if (jogo[xf][yf] == 'b' && xf == 0 && !dama[xf][yf]) {
                dama[xf][yf] = 1;
                pontosB++;
            }
        }
    }

    //resultado
    printf("PRETAS %d\n", pontosP);
    printf("BRANCAS %d\n", pontosB);
    if (pontosP == pontosB) {
        printf("EMPATE\n");
    } else if (pontosP > pontosB) {
        printf("PRETAS VENCERAM\n");
    } else {
        printf("BRANCAS VENCERAM\n");
    }
    return 0;
}
