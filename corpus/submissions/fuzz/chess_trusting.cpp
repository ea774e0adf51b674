// Model-written sample: right on every board, but it trusts its file, which a global reads before main.
#include <fstream>
#include <iostream>

std::ifstream arquivo("tabuleiro.txt");
const char* nomes[] = {"", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"};
int quantas[7];

int main() {
  for (int casa = 0; casa < 64; casa++) {
    int peca = 0;
    arquivo >> peca;
    quantas[peca]++;  // FAULT
  }
  for (int peca = 1; peca <= 6; peca++) std::cout << nomes[peca] << ": " << quantas[peca] << " peça(s)\n";
}
