#include <stdlib.h>

#include "lista.h"

No *insere_fim(No *l, int x) {
    return l;
}

No *remove_todos(No *l, int x) {
    return l;
}

No *inverte(No *l) {
    return l;
}
