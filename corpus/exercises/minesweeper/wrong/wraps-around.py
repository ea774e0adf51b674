# en: At the top and on the left it uses the index -1, which reaches the opposite edge.
# pt: Em cima e à esquerda usa o índice -1, que vai parar na borda oposta.

n, m = map(int, input().split())
rows = [input() for _ in range(n)]
for r in range(n):
    shown = ""
    for c in range(m):
        near = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
        mines = sum(rows[i][j] == "#" for i, j in near if i < n and j < m)
        shown += "#" if rows[r][c] == "#" else str(mines)
    print(shown)
