#ifndef PILHA_H
#define PILHA_H
#include "ficha.h"

typedef struct {
    TFicha dados[6];
    int n;
} TPilha;

int pilha_push(TPilha *p, TFicha x);
int pilha_pop(TPilha *p);

#endif
