// en: It keeps the sum in an integer, which drops the decimals.
// pt: Guarda a soma em um inteiro, que perde as casas decimais.

#include <stdio.h>

int main(void) {
  double grade;
  int sum = 0, count = 0;
  while (scanf("%lf", &grade) == 1 && grade >= 0) {
    sum += grade;
    count++;
  }
  printf("%.4f\n", (double)sum / count);
  return 0;
}
