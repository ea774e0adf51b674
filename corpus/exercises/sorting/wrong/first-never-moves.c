// en: It never moves the first number.
// pt: Nunca tira o primeiro número do lugar.

#include <stdio.h>

int main(void) {
  int n, v[100];
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &v[i]);
  for (int i = 1; i < n; i++) {
    for (int j = i; j > 1 && v[j - 1] > v[j]; j--) {
      int kept = v[j];
      v[j] = v[j - 1];
      v[j - 1] = kept;
    }
  }
  for (int i = 0; i < n; i++) printf("%d%c", v[i], i + 1 < n ? ' ' : '\n');
  return 0;
}
