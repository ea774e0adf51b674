#include <stdio.h>
#include <stdlib.h>

#include "lista.h"

No *monta(const int v[], int n) {
    No *l = NULL;
    while (n-- > 0) {
        No *no = malloc(sizeof *no);
        no->valor = v[n];
        no->prox = l;
        l = no;
    }
    return l;
}

void imprime(const No *l) {
    for (; l != NULL; l = l->prox) printf("%d -> ", l->valor);
    printf("NULL\n");
}

void libera(No *l) {
    while (l != NULL) {
        No *resto = l->prox;
        free(l);
        l = resto;
    }
}
