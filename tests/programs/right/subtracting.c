#include <stdio.h>
#include <string.h>

int dr[8] = {0, 0, 1, -1, 1, 1, -1, -1};
int dc[8] = {1, -1, 0, 0, 1, -1, 1, -1};
char board[301][301], seen[300][300];
int near[300][300], stack[90000], n;

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (int tc = 1; tc <= cases; tc++) {
        scanf("%d", &n);
        for (int k = 0; k < n; k++) scanf("%s", board[k]);
        memset(seen, 0, sizeof seen);
        memset(near, 0, sizeof near);
        int closed = n * n;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (board[i][j] == '*') {
                    closed--;
                    for (int d = 0; d < 8; d++) {
                        int nr = i + dr[d], nc = j + dc[d];
                        if (nr >= 0 && nr < n && nc >= 0 && nc < n) near[nr][nc]++;
                    }
                }
        int answer = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (board[i][j] != '*' && !seen[i][j] && near[i][j] == 0) {
                    answer += 1;
                    int top = 0;
                    stack[top++] = i * n + j, seen[i][j] = 1, closed--;
                    while (top > 0) {
                        int r = stack[--top] / n, c = stack[top] % n;
                        for (int d = 0; d < 8; d++) {
                            int nr = r + dr[d], nc = c + dc[d];
                            if (nr >= 0 && nr < n && nc >= 0 && nc < n && !seen[nr][nc]) {
                                seen[nr][nc] = 1, closed--;
                                if (near[nr][nc] == 0) stack[top++] = nr * n + nc;
                            }
                        }
                    }
                }
        answer += closed;
        printf("#%d %d\n", tc, answer);
    }
}
