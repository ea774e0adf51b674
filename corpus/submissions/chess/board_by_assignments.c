#include <stdio.h>

int tab[8][8];

void montar() {
    for (int c = 0; c < 8; c++) tab[1][c] = tab[6][c] = 1;
    for (int l = 0; l < 8; l += 7) {
        tab[l][0] = tab[l][7] = 4;
        tab[l][1] = tab[l][6] = 3;
        tab[l][2] = tab[l][5] = 2;
        tab[l][3] = 5;
        tab[l][4] = 6;
    }
}

int main() {
    char *nomes[] = {"Vazio", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};
    int qtd[7] = {0};
    montar();
    for (int l = 0; l < 8; l++)
        for (int c = 0; c < 8; c++) qtd[tab[l][c]]++;
    for (int p = 1; p < 7; p++) printf("%s: %d peça(s)\n", nomes[p], qtd[p]);
    return 0;
}
