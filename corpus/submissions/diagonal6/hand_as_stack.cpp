#include <cstdio>
#include <fstream>
#include <string>
#include <vector>
using namespace std;

vector<string> mao[5];
string torre[7];
int dono[256], pontos[256];

bool fim() {
    for (int t = 1; t <= 6; t++)
        if (torre[t].size() < 6) return false;
    return true;
}

int main(int argc, char** argv) {
    if (argc < 2) return 1;
    ifstream in(argv[1]);
    string s;
    for (int i = 0; i < 52; i++) {
        if (!(in >> s)) {
            puts("erro de leitura");
            return 1;
        }
        mao[s[0] - '0'].push_back(s);
        dono[(int)s[1]] = s[0] - '0';
    }

    string ordem = "AVRB";
    while (!fim()) {
        vector<string>& m = mao[dono[(int)ordem[0]]];
        ordem = ordem.substr(1) + ordem[0];
        s = m.back();
        m.pop_back();
        int t = s[2] - '0';
        if (s[1] == 'P') {
            if (torre[t] != "") torre[t].pop_back();
        } else {
            while (torre[t].size() == 6) t = t % 6 + 1;
            torre[t] += s[1];
        }
    }

    for (int j = 1; j <= 4; j++) {
        printf("Jogador %d ficou com:", j);
        for (string& f : mao[j]) printf(" %s", f.c_str());
        puts(mao[j].empty() ? " nada" : "");
    }
    int maior = 0;
    for (int t = 1; t <= 6; t++) {
        printf("Torre %d, de baixo para cima:", t);
        for (char c : torre[t]) printf(" %c", c);
        puts("");
        maior = max(maior, ++pontos[(int)torre[t][6 - t]]);
    }
    printf("Vencedores:");
    for (char c : string("AVRB"))
        if (pontos[(int)c] == maior) printf(" %c", c);
    puts("");
}
