#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int n;
string grid[301];
int num[301][301];
bool seen[301][301];
vector<pair<int, int>> zeros;

bool valid(int x, int y) {
    return 0 <= x && x < n && 0 <= y && y < n;
}

void spread(int sx, int sy) {
    queue<pair<int, int>> q;
    q.push({sx, sy});
    seen[sx][sy] = true;
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        for (int a = -1; a <= 1; a++) {
            for (int b = -1; b <= 1; b++) {
                int nx = x + a, ny = y + b;
                if (!valid(nx, ny) || seen[nx][ny]) continue;
                seen[nx][ny] = true;
                if (num[nx][ny] == 0) q.push({nx, ny});
            }
        }
    }
}

int main() {
    int tests;
    cin >> tests;
    for (int t = 1; t <= tests; t++) {
        cin >> n;
        zeros.clear();
        for (int i = 0; i < n; i++) cin >> grid[i];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                seen[i][j] = false;
                num[i][j] = 0;
                for (int a = -1; a <= 1; a++)
                    for (int b = -1; b <= 1; b++)
                        if (valid(i + a, j + b) && grid[i + a][j + b] == '*') num[i][j]++;
                if (num[i][j] == 0) zeros.push_back({i, j});
            }
        }
        int res = 0;
        for (auto z : zeros) {
            if (seen[z.first][z.second]) continue;
            spread(z.first, z.second);
            res++;
        }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (grid[i][j] == '.' && !seen[i][j]) res++;
        cout << "#" << t << " " << res << "\n";
    }
    return 0;
}
