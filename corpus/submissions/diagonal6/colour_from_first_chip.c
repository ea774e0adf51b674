#include <stdio.h>
#include <stdlib.h>

typedef struct celula {
    char cor, torre;
    struct celula *seg;
} celula;

celula *insere_fim(celula *lista, char cor, char torre) {
    if (lista == NULL) {
        lista = calloc(1, sizeof(celula));
        lista->cor = cor;
        lista->torre = torre;
    } else
        lista->seg = insere_fim(lista->seg, cor, torre);
    return lista;
}

int tamanho(celula *lista) { return lista == NULL ? 0 : 1 + tamanho(lista->seg); }

int prioridade(char cor) {
    if (cor == 'A') return 0;
    if (cor == 'V') return 1;
    if (cor == 'R') return 2;
    if (cor == 'B') return 3;
    return 4;
}

int main(int argc, char *argv[]) {
    char *nomes[] = {"Azul", "Vermelho", "Roxo", "Branco"};
    celula *fila[4] = {NULL}, *pilha[6] = {NULL}, *p;
    int ordem[4], n = 0, j, t, pontos[5] = {0}, maior = 0;
    FILE *f;
    if (argc < 2 || (f = fopen(argv[1], "r")) == NULL) return 1;
    while ((j = fgetc(f)) >= '1') {
        char cor = fgetc(f);
        char torre = fgetc(f);
        fila[j - '1'] = insere_fim(fila[j - '1'], cor, torre);
    }

    /* ordena os jogadores pela cor */
    for (t = 0; t <= 4; t++)
        for (j = 0; j < 4; j++)
            if (prioridade(fila[j]->cor) == t) ordem[n++] = j;

    for (int vez = 0, cheio = 0; cheio < 36; vez++) {
        j = ordem[vez % 4];
        p = fila[j];
        fila[j] = p->seg;
        t = p->torre - '1';
        if (p->cor != 'P') {
            while (tamanho(pilha[t]) == 6) t = (t + 1) % 6;
            p->seg = pilha[t];
            pilha[t] = p;
            cheio++;
        } else if (pilha[t] != NULL) {
            pilha[t] = pilha[t]->seg;
            cheio--;
        }
    }

    for (t = 0; t < 6; t++) {
        printf("Torre %d (topo -> base):", t + 1);
        for (p = pilha[t], n = 0; p != NULL; p = p->seg, n++) {
            printf(" %s", nomes[prioridade(p->cor)]);
            if (n == t) pontos[prioridade(p->cor)]++;
        }
        printf("\n");
    }
    for (j = 0; j < 4; j++) {
        printf("Fila do jogador %d:", j + 1);
        for (p = fila[j]; p != NULL; p = p->seg) printf(" %c%c", p->cor, p->torre);
        printf("\n");
        if (pontos[j] > maior) maior = pontos[j];
    }
    printf("Cor(es) vencedora(s):");
    for (j = 0; j < 4; j++)
        if (pontos[j] == maior) printf(" %s", nomes[j]);
    printf("\n");
    return 0;
}
