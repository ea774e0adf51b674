#include <iomanip>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

map<char, string> nome = {{'A', "Azul"}, {'V', "Vermelho"}, {'R', "Roxo"}, {'B', "Branco"}, {'P', "Preto"}};

int main() {
    map<char, queue<string>> filas;
    map<char, char> jogadorDaCor;
    vector<vector<char>> torres(6);
    const string ordem = "AVRB";

    string ficha;
    while (cin >> ficha) {
        filas[ficha[0]].push(ficha);
        jogadorDaCor[ficha[1]] = ficha[0];
    }
    if (filas.size() != 4) {
        cout << "Entrada invalida" << endl;
        return 1;
    }

    int livres = 36;
    for (int turno = 0; livres > 0; turno++) {
        queue<string> &fila = filas[jogadorDaCor[ordem[turno % 4]]];
        ficha = fila.front();
        fila.pop();
        int t = ficha[2] - '1';
        if (ficha[1] != 'P') {
            while (torres[t].size() == 6) t = (t + 1) % 6;
            torres[t].push_back(ficha[1]);
            livres--;
        } else if (!torres[t].empty() && torres[t].back() != ordem[turno % 4]) {
            // a ficha preta derruba a ficha do adversario
            torres[t].pop_back();
            livres++;
        }
    }

    cout << "=== TORRES ===" << endl;
    for (int h = 5; h >= 0; h--) {
        for (auto &torre : torres) cout << left << setw(10) << nome[torre[h]];
        cout << endl;
    }

    cout << endl << "=== FICHAS RESTANTES ===" << endl;
    for (char cor : ordem) {
        queue<string> fila = filas[jogadorDaCor[cor]];
        cout << "Jogador " << nome[cor] << ":";
        if (fila.empty()) cout << " nenhuma";
        for (; !fila.empty(); fila.pop())
            cout << " [" << nome[fila.front()[1]] << " " << fila.front()[2] << "]";
        cout << endl;
    }

    map<char, int> pontos;
    int melhor = 0;
    for (int t = 0; t < 6; t++) melhor = max(melhor, ++pontos[torres[t][5 - t]]);
    cout << endl << "Vencedor(es):";
    for (char cor : ordem)
        if (pontos[cor] == melhor) cout << " " << nome[cor];
    cout << endl;
}
