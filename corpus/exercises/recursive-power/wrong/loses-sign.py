# en: It loses the sign of a negative base.
# pt: Perde o sinal de uma base negativa.

def potencia(b, e):
    if e == 0:
        return 1
    metade = potencia(b, e // 2)
    if e % 2 == 1:
        return abs(b) * metade * metade
    return metade * metade
