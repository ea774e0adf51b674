// en: After z it does not go back to a.
// pt: Depois do z, não volta para o a.

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    int k = atoi(argv[1]);
    FILE *entrada = fopen(argv[2], "r");
    FILE *saida = fopen("cifrado.txt", "w");
    int letras = 0;
    int c;
    while ((c = fgetc(entrada)) != EOF) {
        int base = c >= 'a' && c <= 'z' ? 'a' : c >= 'A' && c <= 'Z' ? 'A' : 0;
        if (base != 0) {
            c = c + k <= base + 25 ? c + k : base + 25;
            letras++;
        }
        fputc(c, saida);
    }
    fclose(entrada);
    fclose(saida);
    printf("%d\n", letras);
    return 0;
}
