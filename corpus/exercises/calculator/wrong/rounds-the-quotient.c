// en: It rounds a division instead of dropping the remainder.
// pt: Arredonda a divisão em vez de descartar o resto.

#include <stdio.h>

int main(void) {
  long long a, b, result;
  char op;
  scanf("%lld %c %lld", &a, &op, &b);
  if (op == '+') {
    result = a + b;
  } else if (op == '-') {
    result = a - b;
  } else if (op == '*') {
    result = a * b;
  } else {
    result = (a + b / 2) / b;
  }
  printf("%lld\n", result);
  return 0;
}
