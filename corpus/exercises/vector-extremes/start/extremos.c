void extremos(int v[], int n, int *menor, int *maior) {
}
