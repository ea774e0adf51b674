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
    result = a / b;
  }
  printf("%lld\n", result);
  return 0;
}
