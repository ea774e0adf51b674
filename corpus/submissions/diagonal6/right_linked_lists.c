#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char jogador;
    char cor;
    char torre;
} Ficha;

typedef struct no {
    Ficha ficha;
    struct no *prox;
} No;

typedef struct { No *inicio, *fim; char cor; } Fila;
typedef struct { No *topo; int altura; } Pilha;

void enfileirar(Fila *f, Ficha x) {
    No *novo = malloc(sizeof(No));
    novo->ficha = x;
    novo->prox = NULL;
    if (f->inicio == NULL) f->inicio = novo;
    else f->fim->prox = novo;
    f->fim = novo;
}

Ficha desenfileirar(Fila *f) {
    No *aux = f->inicio;
    Ficha x = aux->ficha;
    f->inicio = aux->prox;
    free(aux);
    return x;
}

void empilhar(Pilha *p, Ficha x) {
    No *novo = malloc(sizeof(No));
    novo->ficha = x;
    novo->prox = p->topo;
    p->topo = novo;
    p->altura++;
}

void desempilhar(Pilha *p) {
    No *aux = p->topo;
    if (aux == NULL) return;
    p->topo = aux->prox;
    p->altura--;
    free(aux);
}

/* nivel 0 e o topo */
char corNoNivel(Pilha *p, int nivel) {
    No *aux = p->topo;
    while (nivel-- > 0) aux = aux->prox;
    return aux->ficha.cor;
}

int tudoCheio(Pilha torres[]) {
    for (int i = 0; i < 6; i++)
        if (torres[i].altura < 6) return 0;
    return 1;
}

int main(int argc, char *argv[]) {
    Fila maos[4] = {0};
    Pilha torres[6] = {0};
    char ordem[] = "AVRB";
    Ficha x;

    if (argc < 2) {
        printf("Uso: %s arquivo.d6a\n", argv[0]);
        return 1;
    }
    FILE *arq = fopen(argv[1], "rb");
    if (arq == NULL) {
        printf("Erro ao abrir o arquivo\n");
        return 1;
    }
    while (fread(&x, sizeof(Ficha), 1, arq) == 1) {
        enfileirar(&maos[x.jogador - '1'], x);
        if (x.cor != 'P') maos[x.jogador - '1'].cor = x.cor;
    }
    fclose(arq);

    for (int vez = 0; !tudoCheio(torres); vez = (vez + 1) % 4) {
        int j = 0;
        while (maos[j].cor != ordem[vez]) j++;
        x = desenfileirar(&maos[j]);
        int t = x.torre - '1';
        if (x.cor == 'P') {
            desempilhar(&torres[t]);
        } else {
            while (torres[t].altura == 6) t = (t + 1) % 6;
            empilhar(&torres[t], x);
        }
    }

    int pontos[4] = {0}, maior = 0;
    for (int c = 0; c < 4; c++) {
        for (int t = 0; t < 6; t++)
            if (corNoNivel(&torres[t], t) == ordem[c]) pontos[c]++;
        if (pontos[c] > maior) maior = pontos[c];
    }
    printf("Vencedores:\n");
    for (int c = 0, n = 0; c < 4; c++)
        if (pontos[c] == maior) printf(n++ ? " %c" : "%c", ordem[c]);
    printf("\n");
    for (int j = 0; j < 4; j++) {
        printf("Mao do jogador %d:", j + 1);
        if (maos[j].inicio == NULL) printf(" Vazia");
        for (No *p = maos[j].inicio; p != NULL; p = p->prox)
            printf(" %c%c%c", p->ficha.jogador, p->ficha.cor, p->ficha.torre);
        printf("\n");
    }
    printf("Tabuleiro final:\n");
    for (int nivel = 0; nivel < 6; nivel++)
        for (int t = 0; t < 6; t++)
            printf("%c%c", corNoNivel(&torres[t], nivel), t == 5 ? '\n' : ' ');
    return 0;
}
