// en: It removes only the first node that holds the number.
// pt: Retira só o primeiro nó que guarda o número.

#include <stdlib.h>

#include "lista.h"

No *insere_fim(No *l, int x) {
    No **fim = &l;
    while (*fim != NULL) fim = &(*fim)->prox;
    *fim = malloc(sizeof **fim);
    (*fim)->valor = x;
    (*fim)->prox = NULL;
    return l;
}

No *remove_todos(No *l, int x) {
    No **atual = &l;
    while (*atual != NULL) {
        No *no = *atual;
        if (no->valor == x) {
            *atual = no->prox;
            free(no);
            break;
        } else {
            atual = &no->prox;
        }
    }
    return l;
}

No *inverte(No *l) {
    No *invertida = NULL;
    while (l != NULL) {
        No *resto = l->prox;
        l->prox = invertida;
        invertida = l;
        l = resto;
    }
    return invertida;
}
