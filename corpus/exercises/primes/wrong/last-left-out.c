// en: It leaves B out of the range.
// pt: Deixa B fora do intervalo.

#include <stdio.h>

static int is_prime(int n) {
  if (n < 2) return 0;
  for (int d = 2; d * d <= n; d++) {
    if (n % d == 0) return 0;
  }
  return 1;
}

int main(void) {
  int a, b, count = 0;
  scanf("%d %d", &a, &b);
  for (int n = a; n < b; n++) count += is_prime(n);
  printf("%d\n", count);
  return 0;
}
