// en: It swaps two numbers without a third variable, and so loses one.
// pt: Troca dois números sem uma variável auxiliar e, com isso, perde um deles.

#include <stdio.h>

int main(void) {
  int n, v[100];
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &v[i]);
  for (int i = 1; i < n; i++) {
    for (int j = i; j > 0 && v[j - 1] > v[j]; j--) {
      v[j] = v[j - 1];
      v[j - 1] = v[j];
    }
  }
  for (int i = 0; i < n; i++) printf("%d%c", v[i], i + 1 < n ? ' ' : '\n');
  return 0;
}
