// en: It counts the -1 as one more grade when it divides.
// pt: Conta o -1 como mais uma nota na hora de dividir.

#include <stdio.h>

int main(void) {
  double grade, sum = 0;
  int count = 0;
  while (scanf("%lf", &grade) == 1 && grade >= 0) {
    sum += grade;
    count++;
  }
  printf("%.4f\n", sum / (count + 1));
  return 0;
}
