import java.util.*;

class Solution {
    static int[] dr = {-1, -1, -1, 0, 0, 1, 1, 1};
    static int[] dc = {-1, 0, 1, -1, 1, -1, 0, 1};
    static int n;
    static char[][] board;
    static int[][] near = new int[300][300];
    static boolean[][] seen = new boolean[300][300];

    static boolean inside(int nr, int nc) {
        return nr >= 0 && nr < n && nc >= 0 && nc < n;
    }

    static void bfs(int i, int j) {
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {i, j});
        seen[i][j] = true;
        while (!q.isEmpty()) {
            int r = q.peek()[0], c = q.poll()[1];
            for (int d = 0; d < 8; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (!inside(nr, nc) || seen[nr][nc] || board[nr][nc] == '*') continue;
                seen[nr][nc] = true;
                if (near[nr][nc] == 0) q.add(new int[] {nr, nc});
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int tc = 1; tc <= cases; tc++) {
            n = in.nextInt();
            board = new char[n][];
            for (int k = 0; k < n; k++) board[k] = in.next().toCharArray();
            for (int k = 0; k < n; k++) Arrays.fill(seen[k], false);
            for (int k = 0; k < n; k++) Arrays.fill(near[k], 0);
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    for (int d = 0; d < 8; d++) {
                        int nr = i + dr[d], nc = j + dc[d];
                        if (inside(nr, nc) && board[nr][nc] == '*') near[i][j]++;
                    }
            int answer = 0;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    if (board[i][j] != '*' && !seen[i][j] && near[i][j] == 0) {
                        answer += 1;
                        bfs(i, j);
                    }
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    if (board[i][j] != '*' && !seen[i][j]) answer += 1;
            System.out.println("#" + tc + " " + answer);
        }
    }
}
