// Two faults: the marks of one case stay for the next, and any closed cell is clicked as it comes.
#include <cstdio>

int side;
char cells[302][302];
bool queued[302][302];

void open(int y, int x) {
    queued[y][x] = true;
    cells[y][x] = '0';
    for (int step = 0; step < 9; step++)
        if (y + step / 3 - 1 <= side && cells[y + step / 3 - 1][x + step % 3 - 1] == '*') return;
    for (int step = 0; step < 9; step++) {
        int a = y + step / 3 - 1, b = x + step % 3 - 1;
        if (a >= 1 && b >= 1 && a <= side && b <= side && !queued[a][b]) open(a, b);
    }
}

int main() {
    int cases;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        scanf("%d", &side);
        for (int y = 1; y <= side; y++) scanf("%s", cells[y] + 1);
        int clicks = 0;
        for (int y = 1; y <= side; y++)
            for (int x = 1; x <= side; x++)
                if (cells[y][x] == '.') {
                    clicks++;
                    open(y, x);
                }
        printf("#%d %d\n", number, clicks);
    }
}
