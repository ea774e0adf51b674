#include <stdio.h>
#include <string.h>

struct ficha { char Jogador; char Cor; char Torre; };
struct fila { struct ficha item[20]; int frente, tras; };
struct pilha { char item[6]; int topo; };

struct fila filas[4];
struct pilha pilhas[6];
int sequencia[4];
const char CORES[] = "AVRB";

int indice(char cor) { return strchr(CORES, cor) - CORES; }

int carregar(char *caminho)
{
	struct ficha todas[52];
	FILE *fp = fopen(caminho, "rb");
	if (!fp || fread(todas, sizeof(struct ficha), 52, fp) != 52)
		return 0;
	fclose(fp);
	for (int i = 0; i < 52; i++) {
		int j = todas[i].Jogador - 1;
		if (j < 0 || j > 3)
			return 0;
		filas[j].item[filas[j].tras++] = todas[i];
		if (todas[i].Cor != 'P')
			sequencia[indice(todas[i].Cor)] = j;
	}
	return 1;
}

int acabou(void)
{
	int soma = 0;
	for (int i = 0; i < 6; i++)
		soma += pilhas[i].topo;
	return soma == 36;
}

void jogar(struct fila *f)
{
	struct ficha x = f->item[f->frente++];
	int t = x.Torre - 1;
	if (x.Cor == 'P') {
		if (pilhas[t].topo > 0)
			pilhas[t].topo--;
		return;
	}
	while (pilhas[t].topo == 6) {
		t--;
		if (t < 0)
			t = 5;
	}
	pilhas[t].item[pilhas[t].topo++] = x.Cor;
}

int main(int argc, char **argv)
{
	int pontos[4] = {0, 0, 0, 0}, maior = 0;
	if (argc != 2 || !carregar(argv[1])) {
		puts("Arquivo invalido!");
		return 1;
	}
	for (int n = 0; !acabou(); n++)
		jogar(&filas[sequencia[n % 4]]);

	puts("Torres (do topo para a base)");
	for (int t = 0; t < 6; t++) {
		pontos[indice(pilhas[t].item[5 - t])]++;
		printf("Torre %d:", t + 1);
		while (pilhas[t].topo > 0)
			printf(" %c", pilhas[t].item[--pilhas[t].topo]);
		puts("");
	}
	puts("Fichas que sobraram");
	for (int j = 0; j < 4; j++) {
		printf("Jogador %d:", j + 1);
		for (int i = filas[j].frente; i < filas[j].tras; i++)
			printf(" (%c,%d)", filas[j].item[i].Cor, filas[j].item[i].Torre);
		puts("");
		if (pontos[j] > maior)
			maior = pontos[j];
	}
	for (int c = 0; c < 4; c++)
		if (pontos[c] == maior)
			printf("Vencedor: %c\n", CORES[c]);
	return 0;
}
