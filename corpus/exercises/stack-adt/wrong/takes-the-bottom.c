// en: It removes the number at the bottom, as a queue does.
// pt: Retira o número da base, como uma fila.

#include <stdlib.h>

#include "pilha.h"

struct pilha {
    int *itens;
    int quantos;
    int capacidade;
};

Pilha *cria_pilha(int capacidade) {
    Pilha *p = malloc(sizeof *p);
    p->itens = malloc(6 * sizeof *p->itens);
    p->quantos = 0;
    p->capacidade = capacidade;
    return p;
}

void empilha(Pilha *p, int x) {
    if (p->quantos < p->capacidade) p->itens[p->quantos++] = x;
}

int desempilha(Pilha *p) {
    int x = p->itens[0];
    p->quantos--;
    for (int i = 0; i < p->quantos; i++) p->itens[i] = p->itens[i + 1];
    return x;
}

int tamanho(Pilha *p) {
    return p->quantos;
}

void libera_pilha(Pilha *p) {
    free(p->itens);
    free(p);
}
