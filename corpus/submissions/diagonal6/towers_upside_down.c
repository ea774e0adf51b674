#include <stdio.h>

int main()
{
    char cor[5][13], num[5][13], tab[6][6];
    char j, c, t, cores[4] = {'A', 'V', 'R', 'B'};
    int qtd[5] = {0}, pos[5] = {0}, alt[6] = {0}, dono[4], pts[4] = {0};
    int i, k, total = 0, vez = 0, max = 0;

    for(i = 0; i < 52; i++){
        if(scanf(" %c %c %c", &j, &c, &t) != 3) return 1;
        j = j - '0';
        cor[j][qtd[j]] = c;
        num[j][qtd[j]] = t;
        qtd[j]++;
        for(k = 0; k < 4; k++)
            if(c == cores[k]) dono[k] = j;
    }

    while(total < 36){
        j = dono[vez % 4];
        c = cor[j][pos[j]];
        k = num[j][pos[j]] - '1';
        pos[j]++;
        vez++;
        if(c == 'P'){
            if(alt[k] > 0){
                alt[k]--;
                total--;
            }
            continue;
        }
        while(alt[k] == 6){
            k++;
            if(k == 6) k = 0;
        }
        tab[alt[k]][k] = c;
        alt[k]++;
        total++;
    }

    for(i = 0; i < 6; i++)
        for(k = 0; k < 4; k++)
            if(tab[5 - i][i] == cores[k]) pts[k]++;
    for(k = 0; k < 4; k++)
        if(pts[k] > max) max = pts[k];

    printf("Vencedores:\n");
    for(k = 0; k < 4; k++)
        if(pts[k] == max) printf("%c ", cores[k]);
    for(i = 1; i <= 4; i++){
        printf("\nMao do jogador %d: ", i);
        if(pos[i] == 13) printf("Vazia");
        for(k = pos[i]; k < 13; k++) printf("%d%c%c ", i, cor[i][k], num[i][k]);
    }
    printf("\nTabuleiro final:\n");
    for(i = 0; i < 6; i++){
        for(k = 0; k < 6; k++) printf("%c ", tab[i][k]);
        printf("\n");
    }
    return 0;
}
