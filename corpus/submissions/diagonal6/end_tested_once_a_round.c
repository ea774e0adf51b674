#include <stdio.h>
#include <string.h>

char mao[4][14][8];
int n[4], p[4], ordem[4];
char T[6][6];
int h[6];

int completo(){
    return h[0] + h[1] + h[2] + h[3] + h[4] + h[5] == 36;
}

void joga(int j){
    char *f = mao[j][p[j]++];
    int t = f[2] - '1', i;
    if(f[1] == 'P'){
        if(h[t]) h[t]--;
        return;
    }
    for(i = 0; i < 6; i++){
        int d = (t + i) % 6;
        if(h[d] < 6){
            T[d][h[d]++] = f[1];
            break;
        }
    }
}

int main(){
    char s[200], *cores = "AVRB";
    int i, j, rodada, pt[4] = {0}, m = 0;
    for(i = 0; i < 52; i++){
        if(scanf("%199s", s) != 1 || strlen(s) != 3){
            printf("ficha invalida\n");
            return 1;
        }
        j = s[0] - '1';
        strcpy(mao[j][n[j]++], s);
        if(s[1] != 'P') ordem[strchr(cores, s[1]) - cores] = j;
    }
    for(rodada = 0; rodada < 13 && !completo(); rodada++){
        joga(ordem[0]);
        joga(ordem[1]);
        joga(ordem[2]);
        joga(ordem[3]);
    }
    for(j = 0; j < 4; j++){
        for(i = 0; i < 6; i++) if(h[i] > 5 - i && T[i][5 - i] == cores[j]) pt[j]++;
        if(pt[j] > m) m = pt[j];
    }
    printf("Vencedores:\n");
    for(j = 0; j < 4; j++) if(pt[j] == m) printf("%c ", cores[j]);
    printf("\n");
    for(j = 0; j < 4; j++){
        printf("Mao do jogador %d:", j + 1);
        if(p[j] == n[j]) printf(" Vazia");
        for(i = p[j]; i < n[j]; i++) printf(" %s", mao[j][i]);
        printf("\n");
    }
    printf("Tabuleiro final:\n");
    for(i = 5; i >= 0; i--){
        for(j = 0; j < 6; j++) printf("%c ", i < h[j] ? T[j][i] : '-');
        printf("\n");
    }
    return 0;
}
