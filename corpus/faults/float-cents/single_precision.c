#include <stdio.h>

int main(void) {
  float v;
  scanf("%f", &v);
  int c = v * 100, coins[] = {100, 25, 10, 1};
  for (int i = 0; i < 4; i++) {
    printf("%d x %d\n", c / coins[i], coins[i]);
    c %= coins[i];
  }
  return 0;
}
