#include <stdio.h>
long sum(int n) { char note[64] = ""; return n == 0 ? 0 : n + sum(n - 1) + note[0]; }
int main(void) { int n; scanf("%d", &n); printf("%ld\n", sum(n)); }
