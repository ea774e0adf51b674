// en: It takes every multiple of 4 for a leap year, even 1900.
// pt: Considera bissexto todo múltiplo de 4, até 1900.

#include <stdio.h>

int main(void) {
  int year;
  scanf("%d", &year);
  int leap = year % 4 == 0;
  puts(leap ? "SIM" : "NAO");
  return 0;
}
