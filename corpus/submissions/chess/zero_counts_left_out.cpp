#include <fstream>
#include <iostream>
#include <map>
using namespace std;

int main(int argc, char *argv[])
{
    const char *nomes[] = {"", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};
    map<int, int> encontradas;
    ifstream entrada(argv[1]);

    for (int valor; entrada >> valor;)
        encontradas[valor]++;
    encontradas.erase(0);

    for (auto par : encontradas)
        cout << "\033[36m" << nomes[par.first] << ":\033[0m " << par.second << " peça(s)" << endl;
    return 0;
}
