// SWEA 1868: the fewest clicks that open every safe cell.
// One click on a zero (a cell with no mine around it) opens its whole region,
// so click the zeros first, and then count the safe cells that are left.
#include <iostream>
#include <queue>
#include <string>
#include <utility>

const char CLOSED = '.';
const char OPEN = 'o';
int n;
std::string board[300];

bool isInside(int r, int c) {
    return 0 <= r && r < n && 0 <= c && c < n;
}

bool isZero(int r, int c) {
    for (int nr = r - 1; nr <= r + 1; nr++) {
        for (int nc = c - 1; nc <= c + 1; nc++) {
            if (isInside(nr, nc) && board[nr][nc] == '*') return false;
        }
    }
    return true;
}

// A queue, since a recursion could go 90,000 calls deep, and the stack has 1 MB.
void click(int startR, int startC) {
    std::queue<std::pair<int, int>> queue;
    // Mark a cell as it is pushed, the first one too, so that none is pushed twice.
    board[startR][startC] = OPEN;
    queue.push({startR, startC});
    while (!queue.empty()) {
        int r = queue.front().first;
        int c = queue.front().second;
        queue.pop();
        if (!isZero(r, c)) continue; // A number opens, and spreads no further.
        for (int nr = r - 1; nr <= r + 1; nr++) {
            for (int nc = c - 1; nc <= c + 1; nc++) {
                if (isInside(nr, nc) && board[nr][nc] == CLOSED) {
                    board[nr][nc] = OPEN;
                    queue.push({nr, nc});
                }
            }
        }
    }
}

int fewestClicks() {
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

int main() {
    int cases;
    std::cin >> cases;
    for (int number = 1; number <= cases; number++) {
        std::cin >> n;
        for (int r = 0; r < n; r++) std::cin >> board[r];
        std::cout << '#' << number << ' ' << fewestClicks() << '\n';
    }
    return 0;
}
