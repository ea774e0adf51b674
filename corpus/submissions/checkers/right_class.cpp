#include <iostream>
#include <string>
#include <vector>
#include <cctype>
#include <cstdlib>

using namespace std;

class Partida {
private:
    int n;
    vector<string> casas;
    int pontosPretas = 0;
    int pontosBrancas = 0;

    bool existe(int x, int y) {
        return x >= 0 && x < n && y >= 0 && y < n;
    }

    char cor(int x, int y) {
        return tolower(casas[x][y]);
    }

    void marcarPonto(char jogador) {
        if (jogador == 'p') pontosPretas++;
        else pontosBrancas++;
    }

public:
    void ler() {
        cin >> n;
        cin.ignore(100, '\n');
        casas.resize(n);
        for (int i = 0; i < n; i++) {
            getline(cin, casas[i]);
            casas[i].resize(n, ' ');
        }
        for (char &c : casas[0]) if (c == 'b') c = 'B';
        for (char &c : casas[n - 1]) if (c == 'p') c = 'P';
    }

    bool valida(int x0, int y0, int xf, int yf) {
        if (!existe(x0, y0) || !existe(xf, yf)) return false;
        if (cor(x0, y0) != 'p' && cor(x0, y0) != 'b') return false;
        if (casas[xf][yf] != 'o') return false;
        if (casas[x0][y0] == 'p' && xf <= x0) return false;
        if (casas[x0][y0] == 'b' && xf >= x0) return false;

        int dx = abs(xf - x0), dy = abs(yf - y0);
        if (dx == 1 && dy == 1) return true;
        if (dx == 2 && dy == 2) {
            char adversario = (cor(x0, y0) == 'p') ? 'b' : 'p';
            return cor((x0 + xf) / 2, (y0 + yf) / 2) == adversario;
        }
        return false;
    }

    void mover(int x0, int y0, int xf, int yf) {
        char jogador = cor(x0, y0);
        char peca = casas[x0][y0];
        if (abs(xf - x0) == 2) {
            casas[(x0 + xf) / 2][(y0 + yf) / 2] = 'o';
            marcarPonto(jogador);
        }
        if ((peca == 'p' && xf == n - 1) || (peca == 'b' && xf == 0)) {
            peca = toupper(peca);
            marcarPonto(jogador);
        }
        casas[x0][y0] = 'o';
        casas[xf][yf] = peca;
    }

    void mostrarPlacar() {
        cout << "PRETAS " << pontosPretas << endl;
        cout << "BRANCAS " << pontosBrancas << endl;
        if (pontosPretas > pontosBrancas) cout << "PRETAS VENCERAM" << endl;
        else if (pontosPretas < pontosBrancas) cout << "BRANCAS VENCERAM" << endl;
        else cout << "EMPATE" << endl;
    }
};

int main() {
    Partida partida;
    partida.ler();

    int x0, y0, xf, yf;
    while (cin >> x0 >> y0 >> xf >> yf) {
        if (x0 == y0 && y0 == xf && xf == yf) break;
        if (partida.valida(x0, y0, xf, yf)) {
            partida.mover(x0, y0, xf, yf);
        }
    }

    partida.mostrarPlacar();
    return 0;
}
