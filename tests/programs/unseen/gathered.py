from collections import deque

di = [0, 1, 1, 1, 0, -1, -1, -1]
dj = [1, 1, 0, -1, -1, -1, 0, 1]


def look(i, j):
    closed = []
    for k in range(8):
        ni, nj = i + di[k], j + dj[k]
        if 0 <= ni < N and 0 <= nj < N:
            if arr[ni][nj] == "*":
                return None
            if not visited[ni][nj]:
                closed.append((ni, nj))
    return closed


def bfs(si, sj):
    q = deque([(si, sj)])
    visited[si][sj] = 1
    while q:
        i, j = q.popleft()
        cells = look(i, j)
        if cells is None:
            continue
        for ni, nj in cells:
            visited[ni][nj] = 1
            q.append((ni, nj))


T = int(input())
for tc in range(1, T + 1):
    N = int(input())
    arr = [input() for _ in range(N)]
    visited = [[0] * N for _ in range(N)]
    cnt = 0
    for i in range(N):
        for j in range(N):
            if arr[i][j] == "." and not visited[i][j] and look(i, j) is not None:
                bfs(i, j)
                cnt += 1
    for i in range(N):
        for j in range(N):
            if arr[i][j] == "." and not visited[i][j]:
                cnt += 1
    print(f"#{tc} {cnt}")
