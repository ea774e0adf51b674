#include <stdio.h>
#include <string.h>

int main(void) {
  char s[81];
  scanf("%80s", s);
  int n = strlen(s), same = 1;
  for (int i = 0; i < n / 2; i++) {
    if (s[i] != s[n - 1 - i]) same = 0;
  }
  puts(same ? "SIM" : "NAO");
  return 0;
}
