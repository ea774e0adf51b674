#include <fstream>
#include <iostream>
#include <map>
#include <string>
using namespace std;

int main(int argc, char **argv) {
    ifstream arquivo(argv[1]);
    map<int, int> qtd;
    string nomes[] = {"Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};

    cout << "Tabuleiro lido:" << endl;
    for (int l = 8; l >= 1; l--) {
        cout << l << " |";
        for (int c = 0; c < 8; c++) {
            int casa = 0;
            arquivo >> casa;
            cout << " " << casa;
            qtd[casa]++;
        }
        cout << endl;
    }
    for (int i = 0; i < 6; i++)
        cout << nomes[i] << ": " << qtd[i + 1] << " peça(s)" << endl;
}
