#include <stdio.h>
#include <string.h>

typedef struct { int jogador; char cor; int torre; } ficha;

ficha fila[4][13];
int tam[4], cadeira[4];
int pilha[6][6], topo[6];
const char *NOME[] = {"azul", "vermelho", "roxo", "branco"};

ficha retira(int j) {
    ficha primeira = fila[j][0];
    tam[j]--;
    for (int i = 0; i < tam[j]; i++) fila[j][i] = fila[j][i + 1];
    return primeira;
}

int main() {
    char nome[256], palavra[256];
    puts("Nome do arquivo:");
    if (!fgets(nome, sizeof nome, stdin)) return 1;
    nome[strcspn(nome, "\n")] = 0;
    FILE *arq = fopen(nome, "r");
    if (arq == NULL) return 1;
    for (int i = 0; i < 52; i++) {
        if (fscanf(arq, "%255s", palavra) != 1) return 1;
        ficha f = {palavra[0] - '1', palavra[1], palavra[2] - '1'};
        fila[f.jogador][tam[f.jogador]++] = f;
        if (f.cor == 'A') cadeira[0] = f.jogador;
        if (f.cor == 'V') cadeira[1] = f.jogador;
        if (f.cor == 'R') cadeira[2] = f.jogador;
        if (f.cor == 'B') cadeira[3] = f.jogador;
    }

    int c = 0;
    while (topo[0] + topo[1] + topo[2] + topo[3] + topo[4] + topo[5] < 36) {
        ficha f = retira(cadeira[c]);
        if (f.cor != 'P') {
            while (topo[f.torre] == 6) f.torre = (f.torre + 1) % 6;
            pilha[f.torre][topo[f.torre]++] = c;
        } else if (topo[f.torre] > 0)
            topo[f.torre]--;
        c = c == 3 ? 0 : c + 1;
    }

    int pontos[4] = {0};
    for (int t = 0; t < 6; t++) pontos[pilha[t][5 - t]]++;
    int maior = pontos[0];
    for (c = 1; c < 3; c++)
        if (pontos[c] > maior) maior = pontos[c];

    for (int t = 0; t < 6; t++) {
        printf("Torre %d (da base ao topo):", t + 1);
        for (int i = 0; i < 6; i++) printf(" %s", NOME[pilha[t][i]]);
        printf("\n");
    }
    printf("Vencedores:");
    for (c = 0; c < 4; c++)
        if (pontos[c] >= maior) printf(" %s", NOME[c]);
    printf("\n");
    for (c = 0; c < 4; c++) {
        printf("Fila do jogador %s:", NOME[c]);
        while (tam[cadeira[c]] > 0) {
            ficha f = retira(cadeira[c]);
            printf(" %c%d", f.cor, f.torre + 1);
        }
        printf("\n");
    }
    return 0;
}
