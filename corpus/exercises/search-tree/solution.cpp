#include <vector>

class Arvore {
 public:
  ~Arvore() { libera(raiz); }

  bool insere(int x) {
    No** lugar = procura(x);
    if (*lugar != nullptr) return false;
    *lugar = new No{x, nullptr, nullptr};
    return true;
  }

  bool retira(int x) {
    No** lugar = procura(x);
    No* no = *lugar;
    if (no == nullptr) return false;
    if (no->esq != nullptr && no->dir != nullptr) {
      lugar = &no->dir;
      while ((*lugar)->esq != nullptr) lugar = &(*lugar)->esq;
      no->chave = (*lugar)->chave;
      no = *lugar;
    }
    *lugar = no->esq != nullptr ? no->esq : no->dir;
    delete no;
    return true;
  }

  bool contem(int x) const {
    const No* no = raiz;
    while (no != nullptr && no->chave != x) no = x < no->chave ? no->esq : no->dir;
    return no != nullptr;
  }

  std::vector<int> em_ordem() const {
    std::vector<int> chaves;
    percorre(raiz, chaves);
    return chaves;
  }

 private:
  struct No {
    int chave;
    No* esq;
    No* dir;
  };

  No** procura(int x) {
    No** lugar = &raiz;
    while (*lugar != nullptr && (*lugar)->chave != x)
      lugar = x < (*lugar)->chave ? &(*lugar)->esq : &(*lugar)->dir;
    return lugar;
  }

  static void percorre(const No* no, std::vector<int>& chaves) {
    if (no == nullptr) return;
    percorre(no->esq, chaves);
    chaves.push_back(no->chave);
    percorre(no->dir, chaves);
  }

  static void libera(No* no) {
    if (no == nullptr) return;
    libera(no->esq);
    libera(no->dir);
    delete no;
  }

  No* raiz = nullptr;
};
