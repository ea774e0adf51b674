// en: A full stack takes one more number.
// pt: Uma pilha cheia aceita mais um número.

#include <stdlib.h>

#include "pilha.h"

struct pilha {
    int *itens;
    int quantos;
    int capacidade;
};

Pilha *cria_pilha(int capacidade) {
    Pilha *p = malloc(sizeof *p);
    p->itens = malloc(7 * sizeof *p->itens);
    p->quantos = 0;
    p->capacidade = capacidade;
    return p;
}

void empilha(Pilha *p, int x) {
    if (p->quantos <= p->capacidade) p->itens[p->quantos++] = x;
}

int desempilha(Pilha *p) {
    return p->itens[--p->quantos];
}

int tamanho(Pilha *p) {
    return p->quantos;
}

void libera_pilha(Pilha *p) {
    free(p->itens);
    free(p);
}
