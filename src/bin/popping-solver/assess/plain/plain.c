/* A plain BFS, against which a slow program is timed. It is built as C or as C++. */
#include <stdio.h>

#define MOST 2001

static char board[MOST][MOST];
static int queue[MOST * MOST];
static int side;

static int is(int row, int col, char cell) {
    return row >= 0 && col >= 0 && row < side && col < side && board[row][col] == cell;
}

static int is_zero(int row, int col) {
    for (int step = 0; step < 9; step++) {
        if (is(row + step / 3 - 1, col + step % 3 - 1, '*')) return 0;
    }
    return 1;
}

static void click(int start) {
    int tail = 0;
    queue[tail++] = start;
    for (int head = 0; head < tail; head++) {
        for (int step = 0; step < 9; step++) {
            int row = queue[head] / side + step / 3 - 1;
            int col = queue[head] % side + step % 3 - 1;
            if (!is(row, col, '.')) continue;
            board[row][col] = 'o';
            if (is_zero(row, col)) queue[tail++] = row * side + col;
        }
    }
}

int main(void) {
    int cases = 0;
    if (scanf("%d", &cases) != 1) return 1;
    for (int number = 1; number <= cases && scanf("%d", &side) == 1; number++) {
        int clicks = 0;
        for (int row = 0; row < side; row++) {
            if (scanf("%2000s", board[row]) != 1) return 1;
        }
        for (int cell = 0; cell < side * side; cell++) {
            if (is(cell / side, cell % side, '.') && is_zero(cell / side, cell % side)) {
                click(cell);
                clicks++;
            }
        }
        for (int cell = 0; cell < side * side; cell++) clicks += is(cell / side, cell % side, '.');
        printf("#%d %d\n", number, clicks);
    }
    return 0;
}
