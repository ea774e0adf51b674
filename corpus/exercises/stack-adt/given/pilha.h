#ifndef PILHA_H
#define PILHA_H

typedef struct pilha Pilha;

Pilha *cria_pilha(int capacidade);
void empilha(Pilha *p, int x);
int desempilha(Pilha *p);
int tamanho(Pilha *p);
void libera_pilha(Pilha *p);

#endif
