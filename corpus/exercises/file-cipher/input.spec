arguments k: int 1..25, "texto.txt"
file "texto.txt"
  repeat 0..20
    line 0..60
