#include <stdio.h>

char fichas[4][13][3];
char tabuleiro[6][6];
int recebidas[4], jogadas[4], vezDe[4];
char cores[] = "AVRB";

int empilha(int coluna, char cor){
    for(; coluna < 6; coluna++){
        for(int linha = 5; linha >= 0; linha--){
            if(tabuleiro[linha][coluna] == '-'){
                tabuleiro[linha][coluna] = cor;
                return 1;
            }
        }
    }
    return 0;
}

int desempilha(int coluna){
    for(int linha = 0; linha < 6; linha++){
        if(tabuleiro[linha][coluna] != '-'){
            tabuleiro[linha][coluna] = '-';
            return 1;
        }
    }
    return 0;
}

int contaPontos(char cor){
    int soma = 0;
    for(int i = 0; i < 6; i++) if(tabuleiro[i][i] == cor) soma++;
    return soma;
}

int main(){
    for(int i = 0; i < 36; i++) tabuleiro[i / 6][i % 6] = '-';
    for(int i = 0; i < 52; i++){
        int j = getchar() - '1';
        if(j < 0 || j > 3) return 1;
        char *f = fichas[j][recebidas[j]++];
        f[0] = j + '1';
        f[1] = getchar();
        f[2] = getchar();
        for(int c = 0; c < 4; c++) if(f[1] == cores[c]) vezDe[c] = j;
    }

    int postas = 0;
    for(int i = 0; i < 52 && postas < 36; i++){
        int j = vezDe[i % 4];
        char *f = fichas[j][jogadas[j]++];
        if(f[1] == 'P') postas -= desempilha(f[2] - '1');
        else postas += empilha(f[2] - '1', f[1]);
    }

    int maior = 0;
    for(int c = 0; c < 4; c++) if(contaPontos(cores[c]) > maior) maior = contaPontos(cores[c]);
    puts("Vencedores:");
    for(int c = 0; c < 4; c++) if(contaPontos(cores[c]) == maior) printf("%c ", cores[c]);
    puts("");
    for(int j = 0; j < 4; j++){
        printf("Mao do jogador %d:", j + 1);
        for(int i = jogadas[j]; i < 13; i++) printf(" %.3s", fichas[j][i]);
        puts(jogadas[j] == 13 ? " Vazia" : "");
    }
    puts("Tabuleiro final:");
    for(int i = 0; i < 36; i++) printf("%c%c", tabuleiro[i / 6][i % 6], i % 6 == 5 ? '\n' : ' ');
    return 0;
}
