#include <stdio.h>

int main(void) {
  double grade, sum = 0;
  int count = 0;
  while (scanf("%lf", &grade) == 1 && grade >= 0) {
    sum += grade;
    count++;
  }
  printf("%.4f\n", sum / count);
  return 0;
}
