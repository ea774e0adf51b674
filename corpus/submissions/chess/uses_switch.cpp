#include <iostream>
using namespace std;

int main() {
    int peao = 0, bispo = 0, cavalo = 0, torre = 0, rainha = 0, rei = 0, casa;
    while (cin >> casa) {
        switch (casa) {
            case 1: peao++; break;
            case 2: bispo++; break;
            case 3: cavalo++; break;
            case 4: torre++; break;
            case 5: rainha++; break;
            case 6: rei++; break;
        }
    }
    cout << "Peão: " << peao << " peça(s)\n" << "Bispo: " << bispo << " peça(s)\n"
         << "Cavalo: " << cavalo << " peça(s)\n" << "Torre: " << torre << " peça(s)\n"
         << "Rainha: " << rainha << " peça(s)\n" << "Rei: " << rei << " peça(s)\n";
}
