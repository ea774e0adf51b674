#include <stdio.h>

int main(void) {
  char s[201];
  scanf("%200s", s);
  int open = 0, deepest = 0;
  for (int i = 0; s[i] != '\0'; i++) {
    open += s[i] == '(' ? 1 : -1;
    if (open > deepest) deepest = open;
  }
  printf("%d\n", deepest);
  return 0;
}
