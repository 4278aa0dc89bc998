#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    int T, N;
    cin >> T;
    for (int t = 1; t <= T; t++) {
        cin >> N;
        vector<string> g(N);
        for (auto &row : g) cin >> row;
        vector<vector<int>> m(N, vector<int>(N)), v(N, vector<int>(N));
        for (int y = 0; y != N; y++)
            for (int x = 0; x != N; x++) {
                if (g[y][x] == 42) { m[y][x] = -1; continue; }
                for (int a = -1; a <= 1; a++)
                    for (int b = -1; b <= 1; b++) {
                        if (y + a < 0 || y + a >= N || x + b < 0 || x + b >= N) continue;
                        if (g[y + a][x + b] == 42) m[y][x]++;
                    }
            }
        int total = 0;
        for (int y = 0; y != N; y++)
            for (int x = 0; x != N; x++) {
                if (m[y][x] != 0 || v[y][x]) continue;
                total++;
                queue<pair<int, int>> q;
                v[y][x] = 1;
                for (q.push({y, x}); q.size(); q.pop()) {
                    int cy = q.front().first, cx = q.front().second;
                    if (m[cy][cx]) continue;
                    for (int a = -1; a <= 1; a++)
                        for (int b = -1; b <= 1; b++) {
                            int ny = cy + a, nx = cx + b;
                            if (ny < 0 || ny >= N || nx < 0 || nx >= N || v[ny][nx]) continue;
                            v[ny][nx] = 1;
                            q.push({ny, nx});
                        }
                }
            }
        for (int y = 0; y != N; y++)
            for (int x = 0; x != N; x++) total += m[y][x] > 0 && !v[y][x];
        cout << '#' << t << ' ' << total << endl;
    }
}
