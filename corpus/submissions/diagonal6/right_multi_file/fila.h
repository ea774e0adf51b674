#ifndef FILA_H
#define FILA_H
#include "ficha.h"

#define MAX_FILA 16

typedef struct {
    TFicha dados[MAX_FILA];
    int inicio, tamanho;
} TFila;

void fila_insere(TFila *f, TFicha x);
int fila_retira(TFila *f, TFicha *x);
int fila_tem_cor(TFila *f, char cor);

#endif
