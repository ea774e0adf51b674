// en: It always takes the smaller number from the larger.
// pt: Sempre subtrai o número menor do maior.

#include <stdio.h>

int main(void) {
  long long a, b, result;
  char op;
  scanf("%lld %c %lld", &a, &op, &b);
  if (op == '+') {
    result = a + b;
  } else if (op == '-') {
    result = a > b ? a - b : b - a;
  } else if (op == '*') {
    result = a * b;
  } else {
    result = a / b;
  }
  printf("%lld\n", result);
  return 0;
}
