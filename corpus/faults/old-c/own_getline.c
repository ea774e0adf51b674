#include <math.h>
#include <stdio.h>
getline(s) char *s; { return scanf("%s", s); }
main() {
  char s[9];
  getline(s);
  printf("%.2f\n", M_PI * square(atoi(s)));
}
square(r) { return r * r; }
