#include <iostream>
#include <cstdio>
#include <cstdlib>
#include <clocale>
#include <conio.h>
using namespace std;

struct Peca { char jogador, cor, torre; };

int main()
{
    setlocale(LC_ALL, "");
    Peca pecas[52];
    bool usada[52] = {false};
    char torres[6][6], sigla[] = "AVRB", numero[4];
    const char *cor[] = {"Azul", "Vermelho", "Roxo", "Branco"};
    int altura[6] = {0}, pontos[4] = {0}, vazias = 36;

    FILE *arq = fopen("diagonal.d6a", "rb");
    if (!arq) {
        cout << "Arquivo não encontrado" << endl;
        system("pause");
        return 1;
    }
    fread(pecas, 3, 52, arq);
    for (int i = 0; i < 52; i++)
        for (int c = 0; c < 4; c++)
            if (pecas[i].cor == sigla[c]) numero[c] = pecas[i].jogador;

    for (int vez = 0; vazias; vez++) {
        int i = 0;
        while (usada[i] || pecas[i].jogador != numero[vez % 4]) i++;
        usada[i] = true;
        int t = pecas[i].torre - '1';
        if (pecas[i].cor == 'P') {
            if (altura[t]) altura[t]--, vazias++;
        } else {
            while (altura[t] > 5) t = (t + 1) % 6;
            torres[altura[t]++][t] = pecas[i].cor;
            vazias--;
        }
    }

    system("cls");
    cout << "Torres:" << endl;
    for (int l = 5; l >= 0; l--) {
        for (int t = 0; t < 6; t++) cout << torres[l][t] << " ";
        cout << endl;
    }
    int campeao = 0;
    for (int c = 0; c < 4; c++) {
        cout << "Mão do jogador " << cor[c] << ":";
        for (int i = 0; i < 52; i++)
            if (!usada[i] && pecas[i].jogador == numero[c]) cout << " " << pecas[i].cor << pecas[i].torre;
        cout << endl;
        for (int t = 0; t < 6; t++) pontos[c] += torres[5 - t][t] == sigla[c];
        if (pontos[c] > pontos[campeao]) campeao = c;
    }
    cout << "O vencedor é o " << cor[campeao] << "!" << endl;
    getch();
    return 0;
}
