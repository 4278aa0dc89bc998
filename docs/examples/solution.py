from collections import deque

dr = [-1, -1, -1, 0, 0, 1, 1, 1]
dc = [-1, 0, 1, -1, 1, -1, 0, 1]


def add_mine(r, c):
    seen[r][c] = True
    for d in range(8):
        nr, nc = r + dr[d], c + dc[d]
        if 0 <= nr < n and 0 <= nc < n:
            count[nr][nc] += 1


def bfs(r, c):
    q = deque([(r, c)])
    seen[r][c] = True
    while q:
        r, c = q.popleft()
        for d in range(7):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc]:
                seen[nr][nc] = True
                if count[nr][nc] == 0:
                    q.append((nr, nc))


for tc in range(1, int(input()) + 1):
    n = int(input())
    seen = [[False] * n for _ in range(n)]
    count = [[0] * n for _ in range(n)]
    for i in range(n):
        for j, cell in enumerate(input()):
            if cell == "*":
                add_mine(i, j)
    answer = 0
    for i in range(n):
        for j in range(n):
            if not seen[i][j] and count[i][j] == 0:
                answer += 1
                bfs(i, j)
    for row in seen:
        answer += row.count(False)
    print(f"#{tc} {answer}")
