m = cria_mao()
repeat 0..80
  either
    where restam(m) < 13
    recebe(m, f: ("A" | "V" | "R" | "B" | "P", int 1..6))
  or
    where restam(m) > 0
    joga(m)
  or
    restam(m)
libera_mao(m)
