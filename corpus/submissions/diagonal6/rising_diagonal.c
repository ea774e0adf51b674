#include <stdio.h>

struct jogador {
    char fichas[40];
    int lidos, cursor, pontos;
    char cor;
} jogadores[4];

struct jogador *daCor(char cor) {
    int i = 0;
    while (i < 3 && jogadores[i].cor != cor) i++;
    return &jogadores[i];
}

int main() {
    char torres[6][6], f[4], ordem[] = "AVRB";
    int nivel[6] = {0, 0, 0, 0, 0, 0};
    int completas = 0, turno = 0, melhor = 0;

    while (scanf("%3s", f) == 1) {
        if (f[0] < '1' || f[0] > '4') return 1;
        struct jogador *j = &jogadores[f[0] - '1'];
        j->lidos += sprintf(j->fichas + j->lidos, "%s", f);
        if (f[1] != 'P') j->cor = f[1];
    }

    while (completas < 6) {
        struct jogador *j = daCor(ordem[turno++ % 4]);
        char cor = j->fichas[j->cursor + 1];
        int t = j->fichas[j->cursor + 2] - '1';
        j->cursor += 3;
        if (cor == 'P') {
            if (nivel[t] == 6) completas--;
            if (nivel[t] != 0) nivel[t]--;
        } else {
            while (nivel[t] == 6) t = (t + 1) % 6;
            torres[t][nivel[t]] = cor;
            if (++nivel[t] == 6) completas++;
        }
    }

    // diagonal principal: linha igual a coluna
    for (int i = 0; i < 6; i++) {
        struct jogador *j = daCor(torres[i][i]);
        if (++j->pontos > melhor) melhor = j->pontos;
    }

    printf("Vencedores:\n");
    for (int i = 0; i < 4; i++)
        if (daCor(ordem[i])->pontos == melhor) printf("%c ", ordem[i]);
    printf("\n");
    for (int i = 0; i < 4; i++) {
        struct jogador *j = &jogadores[i];
        printf("Mao do jogador %d:%s", i + 1, j->cursor == j->lidos ? " Vazia" : "");
        for (; j->cursor < j->lidos; j->cursor += 3) printf(" %.3s", j->fichas + j->cursor);
        printf("\n");
    }
    printf("Tabuleiro final:\n");
    for (int l = 5; l >= 0; l--) {
        for (int t = 0; t < 6; t++) printf("%c ", torres[t][l]);
        printf("\n");
    }
    return 0;
}
