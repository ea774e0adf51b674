#include <stdio.h>
#include <time.h>
int main(void) {
  int y;
  while (clock() < CLOCKS_PER_SEC / 20) {}
  scanf("%d", &y);
  puts(y % 4 == 0 && (y % 100 != 0 || y % 400 == 0) ? "SIM" : "NAO");
}
