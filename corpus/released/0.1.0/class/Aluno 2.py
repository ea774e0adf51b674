n = int(input())
tabuleiro = []
for i in range(n):
    tabuleiro.append(list(input().ljust(n)))

# as damas ficam em maiúsculo
for j in range(n):
    if tabuleiro[0][j] == 'b':
        tabuleiro[0][j] = 'B'
    if tabuleiro[n - 1][j] == 'p':
        tabuleiro[n - 1][j] = 'P'

pretas = 0
brancas = 0

while True:
    x0, y0, xf, yf = map(int, input().split())
    if x0 == y0 == xf == yf:
        break
    if min(x0, y0, xf, yf) < 0 or max(x0, y0, xf, yf) >= n:
        continue

    peca = tabuleiro[x0][y0]
    if peca == 'p':
        sentidos = [1]
    elif peca == 'b':
        sentidos = [-1]
    elif peca in 'PB':
        sentidos = [1, -1]
    else:
        continue
    if tabuleiro[xf][yf] != 'o':
        continue

    moveu = False
    for s in sentidos:
        if xf == x0 + s and abs(yf - y0) == 1:
            moveu = True
        elif xf == x0 + 2 * s and abs(yf - y0) == 2:
            ym = (y0 + yf) // 2
            comida = tabuleiro[x0 + s][ym]
            if peca in 'pP' and comida in 'bB':
                pretas += 1
                moveu = True
            elif peca in 'bB' and comida in 'pP':
                brancas += 1
                moveu = True
            if moveu:
                tabuleiro[x0 + s][ym] = 'o'

    if moveu:
        tabuleiro[x0][y0] = 'o'
        tabuleiro[xf][yf] = peca
        if peca == 'p' and xf == n - 1:
            tabuleiro[xf][yf] = 'P'
            pretas += 1
        if peca == 'b' and xf == 0:
            tabuleiro[xf][yf] = 'B'
            brancas += 1

print('PRETAS', pretas)
print('BRANCAS', brancas)
if pretas > brancas:
    print('PRETAS VENCERAM')
elif brancas > pretas:
    print('BRANCAS VENCERAM')
else:
    print('EMPATE')
