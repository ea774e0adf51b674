// en: It keeps the usual rule, and does not let a man capture backward.
// pt: Mantém a regra de sempre e não deixa a peça comum capturar para trás.

#include <stdio.h>
#include <stdlib.h>

enum { BLACK, WHITE, NOBODY };

static int n, side[12][12], king[12][12], score[2];

static int inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }
static int far_row(int who) { return who == BLACK ? n - 1 : 0; }

static void play(int r0, int c0, int r1, int c1) {
  int who = inside(r0, c0) && inside(r1, c1) ? side[r0][c0] : NOBODY, length = abs(r1 - r0);
  if (who == NOBODY || side[r1][c1] != NOBODY) return;
  if (length != abs(c1 - c0) || length > 2) return;
  int forward = (r1 > r0) == (who == BLACK);
  if (!forward && !king[r0][c0]) return;
  if (length == 2) {
    int* jumped = &side[(r0 + r1) / 2][(c0 + c1) / 2];
    if (*jumped != 1 - who) return;
    *jumped = NOBODY;
    score[who]++;
  }
  int crowned = !king[r0][c0] && r1 == far_row(who);
  score[who] += crowned;
  king[r1][c1] = king[r0][c0] || crowned;
  side[r1][c1] = who;
  side[r0][c0] = NOBODY;
}

int main(void) {
  char row[32];
  n = atoi(fgets(row, sizeof row, stdin));
  for (int r = 0; r < n; r++) {
    fgets(row, sizeof row, stdin);
    for (int c = 0; c < n; c++) {
      side[r][c] = row[c] == 'p' ? BLACK : row[c] == 'b' ? WHITE : NOBODY;
      king[r][c] = r == far_row(side[r][c]);
    }
  }
  int r0, c0, r1, c1;
  while (scanf("%d %d %d %d", &r0, &c0, &r1, &c1) == 4 && !(r0 == c0 && c0 == r1 && r1 == c1))
    play(r0, c0, r1, c1);
  printf("PRETAS %d\nBRANCAS %d\n", score[BLACK], score[WHITE]);
  puts(score[BLACK] == score[WHITE] ? "EMPATE" : score[BLACK] > score[WHITE] ? "PRETAS VENCERAM" : "BRANCAS VENCERAM");
  return 0;
}
