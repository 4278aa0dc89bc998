// SWEA 1868: the fewest clicks that open every safe cell.
// One click on a zero (a cell with no mine around it) opens its whole region,
// so click the zeros first, and then count the safe cells that are left.
// SWEA 1868: 지뢰가 없는 칸을 모두 여는 최소 클릭 수를 구합니다.
// 0인 칸(주변에 지뢰가 없는 칸)을 한 번 누르면 이어진 영역이 모두 열립니다.
// 그래서 0인 칸부터 누르고, 그다음에 남은 칸을 셉니다.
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
// 재귀는 90,000번까지 깊어져서 스택 1 MB를 넘으므로 큐를 씁니다.
void click(int startR, int startC) {
    std::queue<std::pair<int, int>> queue;
    // Mark a cell as it is pushed, the first one too, so that none is pushed twice.
    // 같은 칸이 두 번 들어가지 않도록, 첫 칸부터 큐에 넣을 때 방문 처리합니다.
    board[startR][startC] = OPEN;
    queue.push({startR, startC});
    while (!queue.empty()) {
        int r = queue.front().first;
        int c = queue.front().second;
        queue.pop();
        // A number opens, and spreads no further.
        // 숫자 칸은 열리기만 하고 더 퍼지지 않습니다.
        if (!isZero(r, c)) continue;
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
    // 남은 칸은 하나씩 따로 눌러야 합니다.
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
