#include <stdio.h>

const char *linhas[] = {
    "0 0 0 0 0 0 0 0",
    "0 0 0 0 0 0 0 0",
    "0 0 0 0 0 0 0 0",
    "0 0 0 1 1 0 0 0",
    "0 0 0 1 1 0 0 0",
    "0 0 0 0 0 0 0 0",
    "0 0 0 0 0 0 0 0",
    "0 0 0 0 0 0 0 0"
};

int main(void) {
    int n[128] = {0};
    int ultima = sizeof linhas / sizeof linhas[0] - 1;

    for (int i = 0; i < ultima; i++)
        for (const char *p = linhas[i]; *p; p++)
            n[(int)*p]++;

    printf("Peão: %d peça(s)\n", n['1']);
    printf("Bispo: %d peça(s)\n", n['2']);
    printf("Cavalo: %d peça(s)\n", n['3']);
    printf("Tore: %d peça(s)\n", n['4']);
    printf("Rainha: %d peça(s)\n", n['5']);
    printf("Rei: %d peça(s)\n", n['6']);
    return 0;
}
