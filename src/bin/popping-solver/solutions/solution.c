// SWEA 1868: the fewest clicks that open every safe cell.
// One click on a zero (a cell with no mine around it) opens its whole region,
// so click the zeros first, and then count the safe cells that are left.
// SWEA 1868: 지뢰가 없는 칸을 모두 여는 최소 클릭 수를 구합니다.
// 0인 칸(주변에 지뢰가 없는 칸)을 한 번 누르면 이어진 영역이 모두 열립니다.
// 그래서 0인 칸부터 누르고, 그다음에 남은 칸을 셉니다.
#include <stdio.h>

#define CLOSED '.'
#define OPEN 'o'

struct Cell {
    int r, c;
};

int n;
// A row needs one more place for the end of its string.
// 문자열 끝의 널 문자 때문에 한 행에 한 칸이 더 필요합니다.
char board[300][301];
// No cell is pushed twice, so this is enough.
// 한 칸은 한 번만 들어가므로 이 크기면 충분합니다.
struct Cell queue[300 * 300];

int isInside(int r, int c) {
    return 0 <= r && r < n && 0 <= c && c < n;
}

int isZero(int r, int c) {
    for (int nr = r - 1; nr <= r + 1; nr++) {
        for (int nc = c - 1; nc <= c + 1; nc++) {
            if (isInside(nr, nc) && board[nr][nc] == '*') return 0;
        }
    }
    return 1;
}

// A queue, since a recursion could go 90,000 calls deep, and the stack has 1 MB.
// 재귀는 90,000번까지 깊어져서 스택 1 MB를 넘으므로 큐를 씁니다.
void click(int startR, int startC) {
    int head = 0;
    int tail = 0;
    // Mark a cell as it is pushed, the first one too, so that none is pushed twice.
    // 같은 칸이 두 번 들어가지 않도록, 첫 칸부터 큐에 넣을 때 방문 처리합니다.
    board[startR][startC] = OPEN;
    queue[tail++] = (struct Cell){startR, startC};
    while (head < tail) {
        int r = queue[head].r;
        int c = queue[head].c;
        head++;
        // A number opens, and spreads no further.
        // 숫자 칸은 열리기만 하고 더 퍼지지 않습니다.
        if (!isZero(r, c)) continue;
        for (int nr = r - 1; nr <= r + 1; nr++) {
            for (int nc = c - 1; nc <= c + 1; nc++) {
                if (isInside(nr, nc) && board[nr][nc] == CLOSED) {
                    board[nr][nc] = OPEN;
                    queue[tail++] = (struct Cell){nr, nc};
                }
            }
        }
    }
}

int fewestClicks(void) {
    int clicks = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (board[r][c] == CLOSED && isZero(r, c)) {
                click(r, c);
                clicks++;
            }
        }
    }
    // Each safe cell that is left takes a click of its own.
    // 남은 칸은 하나씩 따로 눌러야 합니다.
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (board[r][c] == CLOSED) clicks++;
        }
    }
    return clicks;
}

int main(void) {
    int cases;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        scanf("%d", &n);
        for (int r = 0; r < n; r++) scanf("%300s", board[r]);
        printf("#%d %d\n", number, fewestClicks());
    }
    return 0;
}
