// en: It takes no multiple of 100 for a leap year, not even 2000.
// pt: Não considera bissexto nenhum múltiplo de 100, nem mesmo 2000.

#include <stdio.h>

int main(void) {
  int year;
  scanf("%d", &year);
  int leap = year % 4 == 0 && year % 100 != 0;
  puts(leap ? "SIM" : "NAO");
  return 0;
}
