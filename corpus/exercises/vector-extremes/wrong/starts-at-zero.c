// en: It starts the largest at 0, which is above every negative number.
// pt: O maior começa em 0, que supera qualquer número negativo.

void extremos(int v[], int n, int *menor, int *maior) {
    *menor = v[0];
    *maior = 0;
    for (int i = 0; i < n; i++) {
        if (v[i] < *menor) *menor = v[i];
        if (v[i] > *maior) *maior = v[i];
    }
}
