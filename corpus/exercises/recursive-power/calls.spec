potencia(b: int -9..9, e: int 0..30)
