// SWEA 1868: the fewest clicks that open every safe cell.
// One click on a zero (a cell with no mine around it) opens its whole region,
// so click the zeros first, and then count the safe cells that are left.
#include <stdio.h>

#define CLOSED '.'
#define OPEN 'o'

struct Cell {
    int r, c;
};

int n;
char board[300][301]; // A row needs one more place for the end of its string.
struct Cell queue[300 * 300]; // No cell is pushed twice, so this is enough.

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
void click(int startR, int startC) {
    int head = 0;
    int tail = 0;
    // Mark a cell as it is pushed, the first one too, so that none is pushed twice.
    board[startR][startC] = OPEN;
    queue[tail++] = (struct Cell){startR, startC};
    while (head < tail) {
        int r = queue[head].r;
        int c = queue[head].c;
        head++;
        if (!isZero(r, c)) continue; // A number opens, and spreads no further.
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
