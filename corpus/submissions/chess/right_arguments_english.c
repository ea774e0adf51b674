#include <stdio.h>
#include <stdlib.h>

enum { VAZIO, PEAO, BISPO, CAVALO, TORRE, RAINHA, REI, TIPOS };

int main(int argc, char *argv[]) {
    const char *nome[TIPOS] = {"Empty", "Pawn", "Bishop", "Knight", "Rook", "Queen", "King"};
    int total[TIPOS] = {0};
    for (int a = 1; a < argc; a++) total[atoi(argv[a])] += 1;
    for (int p = PEAO; p <= REI; p++) printf("%s: %d piece(s)\n", nome[p], total[p]);
    return 0;
}
