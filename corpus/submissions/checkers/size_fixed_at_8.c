#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INVALIDA 0
#define SIMPLES 1
#define CAPTURA 2

struct jogada
{
    int li, ci, lf, cf;
};

char campo[144]; /* a casa (l,c) fica em campo[l*tam+c] */
int tam;
int totalP = 0, totalB = 0;

int dono(char c)
{
    if (c == 'p' || c == '1')
        return 1;
    if (c == 'b' || c == '2')
        return 2;
    return 0;
}

int classifica(struct jogada j)
{
    int vertical, horizontal;
    char peca, pulada;

    if (j.li < 0 || j.li >= 8 || j.ci < 0 || j.ci >= 8)
        return INVALIDA;
    if (j.lf < 0 || j.lf >= 8 || j.cf < 0 || j.cf >= 8)
        return INVALIDA;

    peca = campo[j.li * tam + j.ci];
    if (dono(peca) == 0 || campo[j.lf * tam + j.cf] != 'o')
        return INVALIDA;
    if ((peca == 'p' && j.lf < j.li) || (peca == 'b' && j.lf > j.li))
        return INVALIDA;

    vertical = abs(j.lf - j.li);
    horizontal = abs(j.cf - j.ci);
    if (vertical == 1 && horizontal == 1)
        return SIMPLES;
    if (vertical == 2 && horizontal == 2)
    {
        pulada = campo[(j.li + j.lf) / 2 * tam + (j.ci + j.cf) / 2];
        if (dono(pulada) != 0 && dono(pulada) != dono(peca))
            return CAPTURA;
    }
    return INVALIDA;
}

void executa(struct jogada j)
{
    int tipo = classifica(j);
    int de, para;

    if (tipo == INVALIDA)
        return;

    de = j.li * tam + j.ci;
    para = j.lf * tam + j.cf;
    campo[para] = campo[de];
    campo[de] = 'o';

    if (tipo == CAPTURA)
    {
        campo[(j.li + j.lf) / 2 * tam + (j.ci + j.cf) / 2] = 'o';
        if (dono(campo[para]) == 1)
            totalP++;
        else
            totalB++;
    }
    if (campo[para] == 'p' && j.lf == 7)
    {
        campo[para] = '1'; /* dama preta */
        totalP++;
    }
    if (campo[para] == 'b' && j.lf == 0)
    {
        campo[para] = '2'; /* dama branca */
        totalB++;
    }
}

int main()
{
    char texto[100];
    struct jogada j;
    int i;

    fgets(texto, 100, stdin);
    tam = atoi(texto);
    for (i = 0; i < tam; i++)
    {
        fgets(texto, 100, stdin);
        memcpy(&campo[i * tam], texto, tam);
    }
    for (i = 0; i < tam; i++)
    {
        if (campo[i] == 'b')
            campo[i] = '2';
        if (campo[(tam - 1) * tam + i] == 'p')
            campo[(tam - 1) * tam + i] = '1';
    }

    while (fgets(texto, 100, stdin) != NULL)
    {
        sscanf(texto, "%d %d %d %d", &j.li, &j.ci, &j.lf, &j.cf);
        if (j.li == j.ci && j.ci == j.lf && j.lf == j.cf)
            break;
        executa(j);
    }

    printf("PRETAS %d\n", totalP);
    printf("BRANCAS %d\n", totalB);
    if (totalP > totalB)
        printf("PRETAS VENCERAM\n");
    else if (totalP < totalB)
        printf("BRANCAS VENCERAM\n");
    else
        printf("EMPATE\n");
    return 0;
}
