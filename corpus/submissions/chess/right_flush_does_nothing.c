#include <stdio.h>

int main(void) {
    const char *nomes[] = {"", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};
    int total[7] = {0}, casa;
    for (int i = 0; i < 64; i++) {
        scanf("%d", &casa);
        fflush(stdin);
        total[casa]++;
    }
    for (int i = 1; i <= 6; i++) printf("%s: %d peça(s)\n", nomes[i], total[i]);
    return 0;
}
