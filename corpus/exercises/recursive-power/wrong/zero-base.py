# en: It takes 0 to the power of 0 for 0.
# pt: Considera que 0 elevado a 0 é 0.

def potencia(b, e):
    if b == 0:
        return 0
    if e == 0:
        return 1
    metade = potencia(b, e // 2)
    if e % 2 == 1:
        return b * metade * metade
    return metade * metade
