#include <ctype.h>
#include <stdio.h>

int main(void) {
  int total = 0;
  for (int c = getchar(); c != EOF; c = getchar()) {
    if (isdigit(c)) total += c - '0';
  }
  printf("%d\n", total);
  return 0;
}
