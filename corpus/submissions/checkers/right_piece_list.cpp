#include <bits/stdc++.h>
using namespace std;

struct Peca {
    int lin, col;
    int time; // 0 = pretas, 1 = brancas
    bool dama;
};

vector<Peca> pecas;

int procura(int lin, int col)
{
    for (int i = 0; i < (int)pecas.size(); i++)
        if (pecas[i].lin == lin && pecas[i].col == col)
            return i;
    return -1;
}

int main()
{
    string linha;
    getline(cin, linha);
    int n = stoi(linha);
    int chegada[2] = {n - 1, 0};
    int placar[2] = {0, 0};

    for (int i = 0; i < n; i++)
    {
        getline(cin, linha);
        for (int j = 0; j < (int)linha.size(); j++)
        {
            if (linha[j] == 'p') pecas.push_back({i, j, 0, i == chegada[0]});
            if (linha[j] == 'b') pecas.push_back({i, j, 1, i == chegada[1]});
        }
    }

    while (getline(cin, linha))
    {
        int a, b, c, d;
        stringstream ss(linha);
        ss >> a >> b >> c >> d;
        if (a == b and b == c and c == d) break;

        int quem = procura(a, b);
        if (quem == -1 or procura(c, d) != -1) continue;
        if (min(c, d) < 0 or max(c, d) >= n) continue;

        int t = pecas[quem].time;
        int avanco = (t == 0) ? c - a : a - c;
        if (pecas[quem].dama) avanco = abs(avanco);
        if (avanco < 1 or avanco > 2 or abs(d - b) != avanco) continue;

        int vitima = -1;
        if (avanco == 2)
        {
            vitima = procura((a + c) / 2, (b + d) / 2);
            if (vitima == -1 or pecas[vitima].time == t) continue;
            placar[t]++;
        }

        pecas[quem].lin = c;
        pecas[quem].col = d;
        if (c == chegada[t] and not pecas[quem].dama)
        {
            pecas[quem].dama = true;
            placar[t]++;
        }
        if (vitima != -1) pecas.erase(pecas.begin() + vitima);
    }

    cout << "PRETAS " << placar[0] << "\nBRANCAS " << placar[1] << "\n";
    if (placar[0] == placar[1]) cout << "EMPATE\n";
    else cout << (placar[0] > placar[1] ? "PRETAS" : "BRANCAS") << " VENCERAM\n";
    return 0;
}
