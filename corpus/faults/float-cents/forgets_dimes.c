#include <stdio.h>

int main(void) {
  double v;
  scanf("%lf", &v);
  int c = v * 100 + 0.5;
  printf("%d x 100\n%d x 25\n0 x 10\n%d x 1\n", c / 100, c % 100 / 25, c % 25);
  return 0;
}
