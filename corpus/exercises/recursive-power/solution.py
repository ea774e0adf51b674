def potencia(b, e):
    if e == 0:
        return 1
    metade = potencia(b, e // 2)
    if e % 2 == 1:
        return b * metade * metade
    return metade * metade
