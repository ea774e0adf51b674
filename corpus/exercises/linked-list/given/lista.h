#ifndef LISTA_H
#define LISTA_H

typedef struct no {
    int valor;
    struct no *prox;
} No;

/* lista.c */
No *insere_fim(No *l, int x);
No *remove_todos(No *l, int x);
No *inverte(No *l);

/* apoio.c */
No *monta(const int v[], int n);
void imprime(const No *l);
void libera(No *l);

#endif
