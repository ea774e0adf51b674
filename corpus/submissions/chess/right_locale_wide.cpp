#include <iostream>
#include <locale>

int main() {
    std::locale::global(std::locale("Portuguese_Brazil.1252"));
    std::wcout.imbue(std::locale());
    const wchar_t* nomes[] = {L"", L"Peão", L"Bispo", L"Cavalo", L"Torre", L"Rainha", L"Rei"};
    int total[7] = {0};
    for (int i = 0, casa; i < 64; i++) {
        std::wcin >> casa;
        total[casa]++;
    }
    for (int i = 1; i <= 6; i++) std::wcout << nomes[i] << L": " << total[i] << L" peça(s)\n";
}
