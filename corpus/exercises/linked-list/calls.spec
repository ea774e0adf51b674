l = monta(n: int 0..6, v[n]: int 0..9)
repeat 0..12
  either
    l = insere_fim(l, x: int 0..9)
  or
    l = remove_todos(l, x: int 0..9)
  or
    l = inverte(l)
imprime(l)
libera(l)
