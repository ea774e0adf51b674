#include <stdio.h>
#include <string.h>

#define JOGADORES 4
#define TORRES 6
#define ALTURA 6

typedef struct { char cor[13]; int torre[13]; int ini, fim; } fila_t;
typedef struct { char cor[ALTURA]; int topo; } pilha_t;

int main()
{
  fila_t f[JOGADORES];
  pilha_t p[TORRES];
  char linha[256];
  int i, k;

  for (i = 0; i < JOGADORES; i++) f[i].ini = f[i].fim = 0;
  for (i = 0; i < TORRES; i++) p[i].topo = -1;

  while (fgets(linha, 256, stdin) != NULL && strlen(linha) >= 3)
  {
    k = linha[0] - '1';
    if (k < 0 || k >= JOGADORES) return 1;
    f[k].cor[f[k].fim] = linha[1];
    f[k].torre[f[k].fim++] = linha[2] - '1';
  }

  int faltam = TORRES * ALTURA;
  for (i = 0; faltam > 0; i = (i + 1) % JOGADORES)
  {
    if (f[i].ini == f[i].fim)
    {
      printf("Faltam fichas\n");
      return 1;
    }
    char cor = f[i].cor[f[i].ini];
    k = f[i].torre[f[i].ini++];
    if (cor == 'P' && p[k].topo >= 0) { p[k].topo--; faltam++; }
    if (cor != 'P')
    {
      while (p[k].topo == ALTURA - 1) k = (k + 1) % TORRES;
      p[k].cor[++p[k].topo] = cor;
      faltam--;
    }
  }

  int a = 0, v = 0, r = 0, b = 0;
  for (i = 0; i < TORRES; i++)
    switch (p[i].cor[ALTURA - 1 - i])
    {
      case 'A': a++; break;
      case 'V': v++; break;
      case 'R': r++; break;
      case 'B': b++; break;
    }
  printf("Vencedores:\n");
  if (a >= v && a >= r && a >= b) printf("A ");
  if (v >= a && v >= r && v >= b) printf("V ");
  if (r >= a && r >= v && r >= b) printf("R ");
  if (b >= a && b >= v && b >= r) printf("B ");
  for (i = 0; i < JOGADORES; i++)
  {
    printf("\nMao do jogador %d:", i + 1);
    if (f[i].ini == f[i].fim) printf(" Vazia");
    for (k = f[i].ini; k < f[i].fim; k++) printf(" %d%c%d", i + 1, f[i].cor[k], f[i].torre[k] + 1);
  }
  printf("\nTabuleiro final:\n");
  for (k = ALTURA - 1; k >= 0; k--)
    printf("%c %c %c %c %c %c\n", p[0].cor[k], p[1].cor[k], p[2].cor[k], p[3].cor[k], p[4].cor[k], p[5].cor[k]);
  return 0;
}
