# en: It looks at four neighbours, and misses those on the diagonals.
# pt: Olha só quatro vizinhas e esquece as das diagonais.

n, m = map(int, input().split())
rows = [input() for _ in range(n)]
for r in range(n):
    shown = ""
    for c in range(m):
        near = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i == 0 or j == 0]
        mines = sum(rows[i][j] == "#" for i, j in near if 0 <= i < n and 0 <= j < m)
        shown += "#" if rows[r][c] == "#" else str(mines)
    print(shown)
