// en: It never tries the last number.
// pt: Nunca testa o último número.

#include <stdio.h>

int main(void) {
  int n, t, v[200];
  scanf("%d %d", &n, &t);
  for (int i = 0; i < n; i++) scanf("%d", &v[i]);
  int low = 0, high = n - 2;
  while (low < high && v[low] + v[high] != t) {
    if (v[low] + v[high] < t) {
      low++;
    } else {
      high--;
    }
  }
  if (low < high) {
    printf("%d %d\n", v[low], v[high]);
  } else {
    puts("NENHUM");
  }
  return 0;
}
