#include <cstdio>
#include <cstring>

int dr[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
int dc[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
char board[302][302];
bool seen[302][302];
int rows[90000], cols[90000];

int count(int r, int c) {
    int mines = 0;
    for (int d = 0; d < 8; d++) mines += board[r + dr[d]][c + dc[d]] == '*';
    return mines;
}

void bfs(int i, int j) {
    int head = 0, tail = 0;
    rows[tail] = i, cols[tail++] = j;
    seen[i][j] = true;
    while (head < tail) {
        int r = rows[head], c = cols[head++];
        if (count(r, c) == 0)
            for (int d = 0; d < 8; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (board[nr][nc] != '.' || seen[nr][nc]) continue;
                seen[nr][nc] = true;
                rows[tail] = nr, cols[tail++] = nc;
            }
    }
}

int main() {
    int cases, n;
    scanf("%d", &cases);
    for (int tc = 1; tc <= cases; tc++) {
        scanf("%d", &n);
        memset(board, 0, sizeof board);
        memset(seen, 0, sizeof seen);
        for (int k = 1; k <= n; k++) scanf("%s", board[k] + 1);
        int answer = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                if (board[i][j] != '*' && !seen[i][j] && count(i, j) == 0) {
                    answer += 1;
                    bfs(i, j);
                }
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                if (board[i][j] != '*' && !seen[i][j]) answer += 1;
        printf("#%d %d\n", tc, answer);
    }
}
