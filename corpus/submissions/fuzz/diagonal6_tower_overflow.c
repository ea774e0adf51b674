/* Model-written sample: a chip that has skipped four full towers is put on the next without a look. */
#include <stdio.h>
#include <string.h>

const char CORES[] = "AVRB";
char maos[4][13][4], torres[6][6];
int fichas[4], jogadas[4], altura[6], dono[4];

int ler(const char *caminho) {
    FILE *arquivo = fopen(caminho, "r");
    char ficha[4] = "";
    if (!arquivo) return 0;
    for (int i = 0; i < 52; i++) {
        if (fread(ficha, 1, 3, arquivo) != 3) return 0;
        int jogador = ficha[0] - '1';
        if (jogador < 0 || jogador > 3 || fichas[jogador] == 13) return 0;
        if (ficha[2] < '1' || ficha[2] > '6') return 0;
        for (int cor = 0; cor < 4; cor++)
            if (ficha[1] == CORES[cor]) dono[cor] = jogador;
        memcpy(maos[jogador][fichas[jogador]++], ficha, 4);
    }
    return 1;
}

int main(int argc, char **argv) {
    int ocupadas = 0, pontos[4] = {0}, melhor = 0;
    if (argc < 2 || !ler(argv[1])) return 1;
    for (int vez = 0; ocupadas < 36; vez++) {
        int jogador = dono[vez % 4];
        if (jogadas[jogador] == 13) return 1;
        const char *ficha = maos[jogador][jogadas[jogador]++];
        int torre = ficha[2] - '1';
        if (ficha[1] == 'P') {
            if (altura[torre] > 0) altura[torre]--, ocupadas--;
            continue;
        }
        for (int pulos = 0; pulos < 4 && altura[torre] == 6; pulos++) torre = (torre + 1) % 6;
        torres[torre][altura[torre]++] = ficha[1]; /* FAULT */
        ocupadas++;
    }
    for (int cor = 0; cor < 4; cor++) {
        for (int torre = 0; torre < 6; torre++) pontos[cor] += torres[torre][5 - torre] == CORES[cor];
        if (pontos[cor] > melhor) melhor = pontos[cor];
    }
    printf("Vencedores:\n");
    for (int cor = 0; cor < 4; cor++)
        if (pontos[cor] == melhor) printf("%c ", CORES[cor]);
    for (int jogador = 0; jogador < 4; jogador++) {
        printf("\nMao do jogador %d:", jogador + 1);
        if (jogadas[jogador] == 13) printf(" Vazia");
        for (int i = jogadas[jogador]; i < 13; i++) printf(" %s", maos[jogador][i]);
    }
    printf("\nTabuleiro final:\n");
    for (int nivel = 5; nivel >= 0; nivel--)
        for (int torre = 0; torre < 6; torre++) printf("%c%c", torres[torre][nivel], torre == 5 ? '\n' : ' ');
    return 0;
}
