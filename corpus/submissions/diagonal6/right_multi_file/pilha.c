#include "pilha.h"

int pilha_push(TPilha *p, TFicha x) {
    if (p->n == 6) return 0;
    p->dados[p->n++] = x;
    return 1;
}

int pilha_pop(TPilha *p) {
    if (p->n == 0) return 0;
    p->n--;
    return 1;
}
