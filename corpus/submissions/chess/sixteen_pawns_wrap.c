#include <stdio.h>

/* nenhuma peca aparece mais de 16 vezes, entao bastam 4 bits */
struct contador { unsigned valor : 4; };

int main(int argc, char **argv) {
    struct contador c[7] = {{0}};
    char *names[] = {"", "Pawns", "Bishops", "Knights", "Rooks", "Queens", "Kings"};

    while (--argc > 0) c[argv[argc][0] - '0'].valor++;

    for (int i = 1; i < 7; i++) printf("%s: %d\n", names[i], c[i].valor);
    return 0;
}
