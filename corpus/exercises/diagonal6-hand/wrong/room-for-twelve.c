// en: It has room for twelve chips, so the thirteenth overwrites the first.
// pt: Só tem lugar para doze fichas, e a décima terceira apaga a primeira.

#include <stdlib.h>

#include "mao.h"

#define LUGARES 12

struct mao {
    Ficha fichas[LUGARES];
    int inicio;
    int quantas;
};

Mao *cria_mao(void) {
    return calloc(1, sizeof(Mao));
}

void recebe(Mao *m, Ficha f) {
    m->fichas[(m->inicio + m->quantas) % LUGARES] = f;
    m->quantas++;
}

Ficha joga(Mao *m) {
    Ficha f = m->fichas[m->inicio];
    m->inicio = (m->inicio + 1) % LUGARES;
    m->quantas--;
    return f;
}

int restam(const Mao *m) {
    return m->quantas;
}

void libera_mao(Mao *m) {
    free(m);
}
