p = cria_pilha(capacidade: int 1..6)
repeat 0..60
  either
    empilha(p, x: int 0..99)
  or
    where tamanho(p) > 0
    desempilha(p)
  or
    tamanho(p)
libera_pilha(p)
