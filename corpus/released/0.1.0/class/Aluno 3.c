/* Trabalho 1 - Jogo de damas
   X = dama preta, Y = dama branca */
#include <stdio.h>

char tabuleiro[12][13];
int N, Rp, Rb;

int ehPreta(char c){
	return c == 'p' || c == 'X';
}

int ehBranca(char c){
	return c == 'b' || c == 'Y';
}

int inimigas(char a, char b){
	return (ehPreta(a) && ehBranca(b)) || (ehBranca(a) && ehPreta(b));
}

void andar(int l, int c, int l2, int c2){
	tabuleiro[l2][c2] = tabuleiro[l][c];
	tabuleiro[l][c] = 'o';
}

void comer(int l, int c, int lm, int cm, int l2, int c2){
	if(inimigas(tabuleiro[l][c], tabuleiro[lm][cm])){
		if(ehPreta(tabuleiro[l][c])) Rp++;
		else Rb++;
		tabuleiro[lm][cm] = 'o';
		andar(l, c, l2, c2);
	}
}

void jogaPreta(int l, int c, int l2, int c2){
	if(l2 == l+1 && (c2 == c+1 || c2 == c-1)) andar(l, c, l2, c2);
	else if(l2 == l+2 && c2 == c+2) comer(l, c, l+1, c+1, l2, c2);
	else if(l2 == l+2 && c2 == c-2) comer(l, c, l+1, c-1, l2, c2);

	if(l2 == N-1 && tabuleiro[l2][c2] == 'p'){
		tabuleiro[l2][c2] = 'X';
		Rp++;
	}
}

void jogaBranca(int l, int c, int l2, int c2){
	if(l2 == l-1 && (c2 == c+1 || c2 == c-1)) andar(l, c, l2, c2);
	else if(l2 == l-2 && c2 == c+2) comer(l, c, l-1, c+1, l2, c2);
	else if(l2 == l-2 && c2 == c-2) comer(l, c, l-1, c-1, l2, c2);

	if(l2 == 0 && tabuleiro[l2][c2] == 'b'){
		tabuleiro[l2][c2] = 'Y';
		Rb++;
	}
}

void jogaDama(int l, int c, int l2, int c2){
	if((l2 == l+1 || l2 == l-1) && (c2 == c+1 || c2 == c-1)) andar(l, c, l2, c2);
	else if(l2 == l+2 && c2 == c+2) comer(l, c, l+1, c+1, l2, c2); //baixo direita
	else if(l2 == l+2 && c2 == c-2) comer(l, c, l+1, c-1, l2, c2); //baixo esquerda
	else if(l2 == l-2 && c2 == c+2) comer(l, c, l-1, c+1, l2, c2); //cima direita
	else if(l2 == l-2 && c2 == c-2) comer(l, c, l-1, c-1, l2, c2); //cima esquerda
}

int dentro(int l, int c){
	return l >= 0 && l < N && c >= 0 && c < N;
}

int main(){
	char resto[20];
	int i, l, c, l2, c2;

	scanf("%d", &N);
	fgets(resto, sizeof(resto), stdin);
	for(i = 0; i < N; i++){
		fgets(tabuleiro[i], sizeof(tabuleiro[i]), stdin);
	}
	for(i = 0; i < N; i++){
		if(tabuleiro[N-1][i] == 'p') tabuleiro[N-1][i] = 'X';
		if(tabuleiro[0][i] == 'b') tabuleiro[0][i] = 'Y';
	}

	while(1){
		if(scanf("%d%d%d%d", &l, &c, &l2, &c2) != 4) break;
		if(l == c && l == l2 && l == c2) break;

		if(dentro(l, c) && dentro(l2, c2) && tabuleiro[l2][c2] == 'o'){
			switch(tabuleiro[l][c]){
				case 'p':
					jogaPreta(l, c, l2, c2);
					break;
				case 'b':
					jogaBranca(l, c, l2, c2);
					break;
				case 'X':
				case 'Y':
					jogaDama(l, c, l2, c2);
					break;
			}
		}
	}

	printf("PRETAS %d\nBRANCAS %d\n", Rp, Rb);
	if(Rp > Rb){
		printf("PRETAS VENCERAM\n");
	}else if(Rp < Rb){
		printf("BRANCAS VENCERAM\n");
	}else{
		printf("EMPATE\n");
	}
	return 0;
}
