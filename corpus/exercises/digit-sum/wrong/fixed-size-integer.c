// en: It reads N into an integer, which cannot hold so many digits.
// pt: Lê N em um inteiro, no qual não cabem tantos algarismos.

#include <stdio.h>
#include <stdlib.h>

int main(void) {
  long long n;
  int total = 0;
  scanf("%lld", &n);
  for (; n != 0; n /= 10) total += abs((int)(n % 10));
  printf("%d\n", total);
  return 0;
}
