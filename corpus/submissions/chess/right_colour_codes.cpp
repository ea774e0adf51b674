#include <algorithm>
#include <iostream>
#include <vector>

#define VERDE "\033[1;32m"
#define AMARELO "\033[33m"
#define NORMAL "\033[0m"

int main() {
    std::vector<int> casas(64);
    for (int& casa : casas) std::cin >> casa;

    int codigo = 0;
    for (const char* nome : {"Peão", "Bispo", "Cavalo", "Torre", "Dama", "Rei"}) {
        std::cout << VERDE << nome << NORMAL ": " AMARELO
                  << std::count(casas.begin(), casas.end(), ++codigo) << NORMAL " peça(s)\n";
    }
    std::cout << "Total de peças: " << 64 - std::count(casas.begin(), casas.end(), 0) << "\n";
    return 0;
}
