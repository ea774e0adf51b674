#include <stdio.h>

int main() {
    char tab[8][9] = {""};
    char *nome[] = {"Peao", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};

    printf("Linhas do tabuleiro: ");
    for (int i = 0; i < 8; i++) scanf("%8s", tab[i]);

    for (char p = '1'; p <= '6'; p++) {
        int total = 0;
        for (int i = 0; i <= 7; i++)
            for (int j = 0; j < 7; j++)
                total += (tab[i][j] == p);
        printf("%s: %d peca(s)\n", nome[p - '1'], total);
    }
    return 0;
}
