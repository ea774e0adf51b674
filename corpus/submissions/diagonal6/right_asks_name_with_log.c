#include <stdio.h>
#include <string.h>

typedef struct {
    char fichas[13][4];
    int total, usadas;
    char cor;
} Jogador;

Jogador jog[4];
char torres[6][8];

void jogada(int numero, Jogador *j) {
    char *f = j->fichas[j->usadas++];
    int t = f[2] - '1';
    int n = strlen(torres[t]);
    printf("Jogada %d: jogador %c joga %s", numero, f[0], f);
    if (f[1] == 'P') {
        if (n == 0) {
            printf(" -> ficha desperdicada\n");
        } else {
            printf(" -> remove %c da torre %d\n", torres[t][n - 1], t + 1);
            torres[t][n - 1] = '\0';
        }
    } else {
        while (strlen(torres[t]) == 6) t = (t + 1) % 6;
        strncat(torres[t], &f[1], 1);
        printf(" -> empilha na torre %d\n", t + 1);
    }
}

int cheias() {
    int n = 0;
    for (int t = 0; t < 6; t++) n += strlen(torres[t]) == 6;
    return n;
}

int pontos(char cor) {
    int p = 0;
    for (int t = 0; t < 6; t++) p += torres[t][5 - t] == cor;
    return p;
}

int main() {
    char nomeArquivo[300], f[4];
    printf("Digite o nome do arquivo (.d6a): ");
    scanf("%299s", nomeArquivo);
    FILE *arq = fopen(nomeArquivo, "r");
    if (!arq) {
        printf("Arquivo nao encontrado.\n");
        return 0;
    }
    while (fscanf(arq, "%3s", f) == 1) {
        Jogador *j = &jog[f[0] - '1'];
        strcpy(j->fichas[j->total++], f);
        if (f[1] != 'P') j->cor = f[1];
    }
    fclose(arq);

    for (int n = 0; cheias() < 6; n++)
        for (int i = 0; i < 4; i++)
            if (jog[i].cor == "AVRB"[n % 4]) jogada(n + 1, &jog[i]);

    printf("\n--- FIM DE JOGO ---\n");
    int maximo = 0;
    for (int i = 0; i < 4; i++) {
        printf("Mao do jogador %d:", i + 1);
        for (int k = jog[i].usadas; k < jog[i].total; k++) printf(" %s", jog[i].fichas[k]);
        if (jog[i].usadas == jog[i].total) printf(" (vazia)");
        printf("\n");
        if (pontos(jog[i].cor) > maximo) maximo = pontos(jog[i].cor);
    }
    printf("Torres:\n");
    for (int l = 5; l >= 0; l--) {
        for (int t = 0; t < 6; t++) printf("[%c]", torres[t][l]);
        printf("\n");
    }
    printf("Vencedor(es):");
    for (int i = 0; i < 4; i++)
        if (pontos(jog[i].cor) == maximo) printf(" %c", jog[i].cor);
    printf("\n");
    return 0;
}
