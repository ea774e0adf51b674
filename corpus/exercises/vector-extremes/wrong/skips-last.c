// en: It never looks at the last number.
// pt: O último número nunca é examinado.

void extremos(int v[], int n, int *menor, int *maior) {
    *menor = v[0];
    *maior = v[0];
    for (int i = 0; i < n - 1; i++) {
        if (v[i] < *menor) *menor = v[i];
        if (v[i] > *maior) *maior = v[i];
    }
}
