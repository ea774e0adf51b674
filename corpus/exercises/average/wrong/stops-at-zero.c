// en: It stops reading at a grade of zero.
// pt: Para de ler quando encontra uma nota zero.

#include <stdio.h>

int main(void) {
  double grade, sum = 0;
  int count = 0;
  while (scanf("%lf", &grade) == 1 && grade > 0) {
    sum += grade;
    count++;
  }
  printf("%.4f\n", count > 0 ? sum / count : 0);
  return 0;
}
