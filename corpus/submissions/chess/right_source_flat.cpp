#include <cstdio>

int main()
{
    const int casas[64] = {
        0,0,0,0,0,0,0,0,
        0,0,0,0,0,0,0,0,
        0,0,0,0,0,0,0,0,
        0,0,0,1,1,0,0,0,
        0,0,0,1,1,0,0,0,
        0,0,0,0,0,0,0,0,
        0,0,0,0,0,0,0,0,
        0,0,0,0,0,0,0,0
    };
    const char* rotulo[] = {"Peão", "Bispo", "Cavalo", "Torre", "Raina", "Rei"};
    int qtd[7]{};

    for (int casa : casas)
        ++qtd[casa];

    int codigo = 1;
    for (auto r : rotulo)
        std::printf("%s: %d peça(s)\n", r, qtd[codigo++]);
}
