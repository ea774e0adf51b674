e = Estoque()
repeat 0..30
  either
    e.entra(nome: "caneta" | "caderno" | "mochila", quantidade: int 1..9)
  or
    e.sai(nome: "caneta" | "caderno" | "mochila", quantidade: int 1..9)
  or
    e.unidades(nome: "caneta" | "caderno" | "mochila")
  or
    e.produtos()
