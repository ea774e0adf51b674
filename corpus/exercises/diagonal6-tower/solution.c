#include <stdlib.h>

#include "torre.h"

struct torre {
    char fichas[6];
    int altura;
};

Torre *cria_torre(void) {
    return calloc(1, sizeof(Torre));
}

int poe(Torre *t, char cor) {
    if (t->altura == 6) return 0;
    t->fichas[t->altura++] = cor;
    return 1;
}

char tira(Torre *t) {
    if (t->altura == 0) return '-';
    return t->fichas[--t->altura];
}

int altura(const Torre *t) {
    return t->altura;
}

void libera_torre(Torre *t) {
    free(t);
}
