#include <stdio.h>

struct tipo {
    char nome[12];
    int quantidade;
};

int main() {
    struct tipo tipos[] = {{"Vazias", 0}, {"Peões", 0}, {"Bispos", 0}, {"Cavalos", 0},
                           {"Torres", 0}, {"Damas", 0}, {"Reis", 0}};
    FILE *arq = fopen("tabuleiro.txt", "r");
    int codigo;

    while (fscanf(arq, "%d", &codigo) == 1)
        tipos[codigo].quantidade++;
    fclose(arq);

    for (codigo = 1; codigo < 7; codigo++)
        printf("%s: %d\n", tipos[codigo].nome, tipos[codigo].quantidade);
    return 0;
}
