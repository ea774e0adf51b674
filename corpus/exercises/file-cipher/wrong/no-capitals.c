// en: It leaves capitals as they are.
// pt: Não altera as maiúsculas.

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int k = atoi(argv[1]);
    FILE *entrada = fopen(argv[2], "r");
    FILE *saida = fopen("cifrado.txt", "w");
    int letras = 0;
    int c;
    while ((c = fgetc(entrada)) != EOF) {
        int base = c >= 'a' && c <= 'z' ? 'a' : 0;
        if (base != 0) {
            c = base + (c - base + k) % 26;
            letras++;
        }
        fputc(c, saida);
    }
    fclose(entrada);
    fclose(saida);
    printf("%d\n", letras);
    return 0;
}
