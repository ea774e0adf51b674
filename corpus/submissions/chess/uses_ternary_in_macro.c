#include <stdio.h>

#define IGUAL(a, b) \
    ((a) == (b) ? 1 : 0)

int t[64];

void exibe(char *nome, int codigo) {
    int n = 0;
    for (int i = 0; i < 64; i++) n += IGUAL(t[i], codigo);
    printf("%s: %d peça(s)\n", nome, n);
}

int main() {
    for (int i = 0; i < 64; i++) scanf("%d", t + i);
    exibe("Peão", 1);
    exibe("Bispo", 2);
    exibe("Cavalo", 3);
    exibe("Torre", 4);
    exibe("Rainha", 5);
    exibe("Rei", 6);
    return 0;
}
