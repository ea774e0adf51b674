a = Arvore()
repeat 0..60
  either
    a.insere(x: int 0..20)
  or
    a.retira(x: int 0..20)
  or
    a.contem(x: int 0..20)
  or
    a.em_ordem()
