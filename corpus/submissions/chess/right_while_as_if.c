#include <stdio.h>

int main(){
    int peao = 0, bispo = 0, cavalo = 0, torre = 0, rainha = 0, rei = 0;
    int x;

    for(int i = 0; i < 64; i++){
        scanf("%d", &x);
        while(x == 1){ peao++; break; }
        while(x == 2){ bispo++; break; }
        while(x == 3){ cavalo++; break; }
        while(x == 4){ torre++; break; }
        while(x == 5){ rainha++; break; }
        while(x == 6){ rei++; break; }
    }

    printf("Peão: %d peça(s) Bispo: %d peça(s) Cavalo: %d peça(s) ", peao, bispo, cavalo);
    printf("Torre: %d peça(s) Rainha: %d peça(s) Rei: %d peça(s)\n", torre, rainha, rei);
    return 0;
}
