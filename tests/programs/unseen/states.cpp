#include <cstring>
#include <iostream>
#include <stack>
using namespace std;

struct Pos { int x, y; };
const int dx[8] = {1, 1, 1, 0, 0, -1, -1, -1};
const int dy[8] = {1, 0, -1, 1, -1, 1, 0, -1};
int n;
int board[300][300]; // -1: a mine
bool opened[300][300];

void input() {
    cin >> n;
    memset(board, 0, sizeof(board));
    memset(opened, false, sizeof(opened));
    for (int x = 0; x < n; ++x) {
        for (int y = 0; y < n; ++y) {
            char ch;
            cin >> ch;
            if (ch != '*') continue;
            board[x][y] = -1;
            opened[x][y] = true;
            for (int d = 0; d < 8; ++d) {
                int nx = x + dx[d], ny = y + dy[d];
                if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
                if (board[nx][ny] != -1) board[nx][ny]++;
            }
        }
    }
}

void pop(Pos start) {
    stack<Pos> st;
    st.push(start);
    opened[start.x][start.y] = true;
    while (!st.empty()) {
        Pos p = st.top();
        st.pop();
        for (int d = 0; d < 8; ++d) {
            Pos np = {p.x + dx[d], p.y + dy[d]};
            if (np.x < 0 || np.y < 0 || np.x >= n || np.y >= n) continue;
            if (opened[np.x][np.y]) continue;
            opened[np.x][np.y] = true;
            if (board[np.x][np.y] == 0) st.push(np);
        }
    }
}

int solve() {
    int ret = 0;
    for (int x = 0; x < n; ++x)
        for (int y = 0; y < n; ++y)
            if (board[x][y] == 0 && !opened[x][y]) {
                pop({x, y});
                ret++;
            }
    for (int x = 0; x < n; ++x)
        for (int y = 0; y < n; ++y)
            if (!opened[x][y]) ret++;
    return ret;
}

int main() {
    ios::sync_with_stdio(false);
    int T;
    cin >> T;
    for (int t = 1; t <= T; ++t) {
        input();
        cout << '#' << t << ' ' << solve() << '\n';
    }
    return 0;
}
