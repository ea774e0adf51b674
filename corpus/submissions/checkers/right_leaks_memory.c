#include <stdio.h>
#include <stdlib.h>

typedef struct {
  char cor;
  int dama;
} Casa;

typedef struct {
  int tamanho;
  Casa **casas;
  int pontos_pretas;
  int pontos_brancas;
} Jogo;

Jogo *criar_jogo() {
  Jogo *jogo = calloc(1, sizeof(Jogo));
  scanf("%d", &jogo->tamanho);
  int n = jogo->tamanho;

  jogo->casas = malloc(n * sizeof(Casa *));
  for (int i = 0; i < n; i++) {
    jogo->casas[i] = malloc(n * sizeof(Casa));
    for (int j = 0; j < n; j++) {
      char letra;
      do {
        scanf("%c", &letra);
      } while (letra == '\n' || letra == '\r');
      jogo->casas[i][j].cor = letra;
      jogo->casas[i][j].dama = (letra == 'b' && i == 0) || (letra == 'p' && i == n - 1);
    }
  }
  return jogo;
}

// devolve NULL quando a posição não existe
Casa *pegar_casa(Jogo *jogo, int x, int y) {
  if (x < 0 || y < 0 || x >= jogo->tamanho || y >= jogo->tamanho)
    return NULL;
  return &jogo->casas[x][y];
}

void pontuar(Jogo *jogo, char cor) {
  if (cor == 'p')
    jogo->pontos_pretas++;
  else
    jogo->pontos_brancas++;
}

void esvaziar(Casa *casa) {
  casa->cor = 'o';
  casa->dama = 0;
}

void fazer_jogada(Jogo *jogo, int x0, int y0, int xf, int yf) {
  Casa *origem = pegar_casa(jogo, x0, y0);
  Casa *destino = pegar_casa(jogo, xf, yf);
  if (origem == NULL || destino == NULL)
    return;
  if (origem->cor != 'p' && origem->cor != 'b')
    return;
  if (destino->cor != 'o')
    return;

  int distancia = abs(xf - x0);
  if (distancia != abs(yf - y0) || distancia > 2)
    return;

  int sentido = origem->cor == 'p' ? 1 : -1;
  if (!origem->dama && (xf - x0) * sentido < 0)
    return;

  if (distancia == 2) {
    Casa *meio = pegar_casa(jogo, (x0 + xf) / 2, (y0 + yf) / 2);
    if (meio->cor == 'o' || meio->cor == origem->cor)
      return;
    esvaziar(meio);
    pontuar(jogo, origem->cor);
  }

  *destino = *origem;
  esvaziar(origem);

  int fim = destino->cor == 'p' ? jogo->tamanho - 1 : 0;
  if (xf == fim && !destino->dama) {
    destino->dama = 1;
    pontuar(jogo, destino->cor);
  }
}

int main(void) {
  Jogo *jogo = criar_jogo();
  int x0, y0, xf, yf;

  scanf("%d %d %d %d", &x0, &y0, &xf, &yf);
  while (!(x0 == y0 && x0 == xf && x0 == yf)) {
    fazer_jogada(jogo, x0, y0, xf, yf);
    scanf("%d %d %d %d", &x0, &y0, &xf, &yf);
  }

  printf("PRETAS %d\n", jogo->pontos_pretas);
  printf("BRANCAS %d\n", jogo->pontos_brancas);
  if (jogo->pontos_pretas == jogo->pontos_brancas)
    puts("EMPATE");
  else if (jogo->pontos_pretas > jogo->pontos_brancas)
    puts("PRETAS VENCERAM");
  else
    puts("BRANCAS VENCERAM");

  return 0;
}
