#include "fila.h"

void fila_insere(TFila *f, TFicha x) {
    if (f->tamanho == MAX_FILA) return;
    f->dados[(f->inicio + f->tamanho) % MAX_FILA] = x;
    f->tamanho++;
}

int fila_retira(TFila *f, TFicha *x) {
    if (f->tamanho == 0) return 0;
    *x = f->dados[f->inicio];
    f->inicio = (f->inicio + 1) % MAX_FILA;
    f->tamanho--;
    return 1;
}

int fila_tem_cor(TFila *f, char cor) {
    for (int i = 0; i < f->tamanho; i++)
        if (f->dados[(f->inicio + i) % MAX_FILA].cor == cor) return 1;
    return 0;
}
