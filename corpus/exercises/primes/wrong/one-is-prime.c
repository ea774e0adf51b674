// en: It counts 1 as a prime.
// pt: Conta o 1 como primo.

#include <stdio.h>

static int is_prime(int n) {
  for (int d = 2; d * d <= n; d++) {
    if (n % d == 0) return 0;
  }
  return 1;
}

int main(void) {
  int a, b, count = 0;
  scanf("%d %d", &a, &b);
  for (int n = a; n <= b; n++) count += is_prime(n);
  printf("%d\n", count);
  return 0;
}
