t = cria_torre()
repeat 0..60
  either
    poe(t, cor: "A" | "V" | "R" | "B")
  or
    tira(t)
  or
    altura(t)
libera_torre(t)
