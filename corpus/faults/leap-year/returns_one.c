#include <stdio.h>
int main(void) {
  int y;
  scanf("%d", &y);
  if (y % 4 != 0) return 1;
  puts(y % 100 != 0 || y % 400 == 0 ? "SIM" : "NAO");
}
