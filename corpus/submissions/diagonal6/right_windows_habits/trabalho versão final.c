#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <windows.h>
#include <locale.h>

struct Ficha { char Jogador, Cor, Torre; } mao[4][13], lida;
char torre[6][6], cor[4] = {'A', 'V', 'R', 'B'};
char nomeCor[4][10] = {"Azul", "Vermelho", "Roxo", "Branco"};
int ini[4], fim[4], topo[6], quem[4], ponto[4];

void main()
{
    char caminho[260];
    int i, j, t, vez = 0, cont = 0, maior = 0;
    FILE *arq;

    setlocale(LC_ALL, "Portuguese");
    system("cls");
    printf("***** DIAGONAL 6 *****\n\nQual é o nome do arquivo? ");
    fflush(stdin);
    gets(caminho);
    if ((arq = fopen(caminho, "rb")) == NULL) {
        printf("Não foi possível abrir o arquivo!\n");
        getch();
        exit(1);
    }
    // distribuição das fichas
    while (fread(&lida, sizeof(lida), 1, arq)) {
        j = lida.Jogador - '1';
        mao[j][fim[j]++] = lida;
        for (i = 0; i < 4; i++)
            if (lida.Cor == cor[i]) quem[i] = j;
    }
    fclose(arq);
    Sleep(1);

    do {
        j = quem[vez];
        lida = mao[j][ini[j]++];
        t = lida.Torre - '1';
        switch (lida.Cor) {
        case 'P':
            if (topo[t] > 0) { topo[t]--; cont--; }
            break;
        default:
            while (topo[t] == 6) t = (t + 1) % 6;
            torre[t][topo[t]++] = lida.Cor;
            cont++;
        }
        if (++vez == 4) vez = 0;
    } while (cont < 36);

    system("cls");
    printf("\nSituação das torres:\n");
    for (i = 5; i >= 0; i--) {
        for (t = 0; t < 6; t++) printf(" %c", torre[t][i]);
        printf("\n");
    }
    for (j = 0; j < 4; j++) {
        printf("\nMão do jogador %d: ", j + 1);
        for (i = ini[j]; i < fim[j]; i++) printf("%c-%c ", mao[j][i].Cor, mao[j][i].Torre);
    }
    for (i = 0; i < 4; i++) {
        for (t = 0; t < 6; t++)
            if (torre[t][5 - t] == cor[i]) ponto[i]++;
        if (ponto[i] > maior) maior = ponto[i];
    }
    printf("\n\n");
    for (i = 0; i < 4; i++)
        if (ponto[i] == maior) printf("Vencedor: %s com %d ponto(s)\n", nomeCor[i], maior);
    system("pause");
    getch();
}
