// en: Each pair of letters overwrites the answer, so only the middle pair counts.
// pt: Cada par de letras sobrescreve a resposta, e só o par do meio acaba contando.

#include <stdio.h>
#include <string.h>

int main(void) {
  char s[81];
  scanf("%80s", s);
  int n = strlen(s), same = 1;
  for (int i = 0; i < n / 2; i++) {
    same = s[i] == s[n - 1 - i];
  }
  puts(same ? "SIM" : "NAO");
  return 0;
}
