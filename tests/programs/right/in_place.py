dr = [0, 0, 1, -1, 1, 1, -1, -1]
dc = [1, -1, 0, 0, 1, -1, 1, -1]

for tc in range(1, int(input()) + 1):
    n = int(input())
    board = [list(input()) for _ in range(n)]
    for i in range(n):
        for j in range(n):
            if board[i][j] != "*":
                board[i][j] = 0
                for d in range(8):
                    nr, nc = i + dr[d], j + dc[d]
                    if 0 <= nr < n and 0 <= nc < n and board[nr][nc] == "*":
                        board[i][j] += 1
    answer = 0
    for i in range(n):
        for j in range(n):
            if board[i][j] == 0:
                answer += 1
                board[i][j] = "o"
                q = [(i, j)]
                for r, c in q:
                    for d in range(8):
                        nr, nc = r + dr[d], c + dc[d]
                        if 0 <= nr < n and 0 <= nc < n:
                            if board[nr][nc] == 0:
                                q.append((nr, nc))
                            board[nr][nc] = "o"
    for i in range(n):
        for j in range(n):
            if board[i][j] != "*" and board[i][j] != "o":
                answer += 1
    print(f"#{tc} {answer}")
