#include <algorithm>
#include <fstream>
#include <iostream>
#include <list>
#include <stack>
#include <string>

struct Ficha {
    char cor;
    int torre;
};

std::string porExtenso(char cor) {
    switch (cor) {
        case 'A': return "Azul";
        case 'V': return "Vermelho";
        case 'R': return "Roxo";
        case 'B': return "Branco";
    }
    return "Preta";
}

class Mesa {
    std::stack<char> torres[6];

public:
    bool cheia() const {
        return std::all_of(torres, torres + 6, [](const std::stack<char>& t) { return t.size() == 6; });
    }

    void receber(Ficha f) {
        std::stack<char>& torre = torres[f.torre - 1];
        if (torre.size() == 6) {
            f.torre = f.torre == 6 ? 1 : f.torre + 1;
            receber(f);
            return;
        }
        if (f.cor != 'P')
            torre.push(f.cor);
        else if (torre.size() > 0)
            torre.pop();
    }

    // mostra as torres e devolve as cores da diagonal
    std::string desmontar() {
        std::string diagonal;
        for (int t = 0; t < 6; t++) {
            std::cout << "Torre " << t + 1 << ": topo ->";
            for (int i = 0; !torres[t].empty(); i++) {
                if (i == t) diagonal += torres[t].top();
                std::cout << ' ' << porExtenso(torres[t].top());
                torres[t].pop();
            }
            std::cout << '\n';
        }
        return diagonal;
    }
};

int main() {
    const std::string cores = "AVRB";
    std::list<Ficha> maos[4];
    int assento[4] = {};
    int lidas = 0;
    std::ifstream arquivo("entrada.d6a");
    for (std::string linha; getline(arquivo, linha); lidas++) {
        maos[linha[0] - '1'].push_back({linha[1], linha[2] - '0'});
        if (linha[1] != 'P') assento[cores.find(linha[1])] = linha[0] - '1';
    }
    if (lidas != 52) {
        std::cout << "O arquivo precisa ter 52 fichas\n";
        return 1;
    }

    Mesa mesa;
    for (int i = 0; !mesa.cheia(); i++) {
        auto& mao = maos[assento[i % 4]];
        mesa.receber(mao.front());
        mao.pop_front();
    }

    for (int i = 0; i < 4; i++) {
        std::cout << "Sobras do " << porExtenso(cores[i]) << ":";
        for (Ficha f : maos[assento[i]]) std::cout << ' ' << f.cor << f.torre;
        std::cout << '\n';
    }
    std::string diagonal = mesa.desmontar();
    long maior = 0;
    for (char c : cores) maior = std::max<long>(maior, std::count(diagonal.begin(), diagonal.end(), c));
    std::cout << "Ganhou:";
    for (char c : cores)
        if (std::count(diagonal.begin(), diagonal.end(), c) == maior) std::cout << ' ' << porExtenso(c);
    std::cout << '\n';
}
