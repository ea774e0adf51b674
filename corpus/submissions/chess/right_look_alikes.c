#include <stdio.h>

#define DEPURAR 0

/* Regra: nada de if, else, switch, case
   nem de a ? b : c */
int main() {
    int verifica[7] = {0}, if_lido, elsewhere = 0, showcase;
    char duvida = '?', aspas = '"';
    const char *match[] = {"", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};

    printf("Contando sem \"if (x) else\" e sem %cswitch case%c. Pronto%c\n", aspas, aspas, duvida);
    while (elsewhere++ < 64) {
        scanf("%d", &if_lido);
        // if (if_lido == 1) peoes++;
        verifica[if_lido]++;
    }
#if DEPURAR
    printf("vazias? %d\n", verifica[0]);
#else
    printf("\n");
#endif
    for (showcase = 1; showcase < 7; showcase++)
        printf("%s: %d peça(s)\n", match[showcase], verifica[showcase]);
    return 0;
}
