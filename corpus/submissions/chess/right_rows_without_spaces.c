#include <stdio.h>

int main(void)
{
	char linha[9] = "";
	int vezes[256] = {0};

	printf("Digite as 8 linhas, sem espacos:\n");
	for (int i = 0; i < 8; i++) {
		scanf("%8s", linha);
		for (int j = 0; j < 8; j++)
			vezes[(unsigned char)linha[j]]++;
	}
	printf("Peao: %d peca(s)\nBispo: %d peca(s)\nCavalo: %d peca(s)\n", vezes['1'], vezes['2'], vezes['3']);
	printf("Torre: %d peca(s)\nRainha: %d peca(s)\nRei: %d peca(s)\n", vezes['4'], vezes['5'], vezes['6']);
	return 0;
}
