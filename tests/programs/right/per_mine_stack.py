dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, 1, 1, 1, 0, -1, -1, -1]


def around(r, c):
    for d in range(8):
        nr, nc = r + dr[d], c + dc[d]
        if 0 <= nr < n and 0 <= nc < n:
            yield nr, nc


for tc in range(1, int(input()) + 1):
    n = int(input())
    board = [input() for _ in range(n)]
    near = [[0] * n for _ in range(n)]
    seen = [[False] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            if board[i][j] == "*":
                for nr, nc in around(i, j):
                    near[nr][nc] += 1
    answer = 0
    for i in range(n):
        for j in range(n):
            if board[i][j] != "*" and not seen[i][j] and near[i][j] == 0:
                answer += 1
                stack = [(i, j)]
                while stack:
                    r, c = stack.pop()
                    if not seen[r][c]:
                        seen[r][c] = True
                        if near[r][c] == 0:
                            stack.extend(around(r, c))
    for i in range(n):
        for j in range(n):
            if board[i][j] != "*" and not seen[i][j]:
                answer += 1
    print(f"#{tc} {answer}")
