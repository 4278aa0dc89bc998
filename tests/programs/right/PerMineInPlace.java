import java.io.*;
import java.util.*;

class Solution {
    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dc = {0, 1, 1, 1, 0, -1, -1, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out), 1 << 16);
        int cases = Integer.parseInt(in.readLine());
        for (int tc = 1; tc <= cases; tc++) {
            int n = Integer.parseInt(in.readLine());
            char[][] board = new char[n][];
            for (int k = 0; k < n; k++) board[k] = in.readLine().replace('.', '0').toCharArray();
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    for (int d = 0; d < 8; d++) {
                        int nr = i + dr[d], nc = j + dc[d];
                        if (board[i][j] == '*' && nr >= 0 && nr < n && nc >= 0 && nc < n && board[nr][nc] != '*') board[nr][nc]++;
                    }
            int answer = 0;
            Deque<int[]> stack = new ArrayDeque<>();
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    if (board[i][j] == '0') {
                        answer += 1;
                        board[i][j] = 'o';
                        stack.push(new int[] {i, j});
                        while (!stack.isEmpty()) {
                            int r = stack.peek()[0], c = stack.pop()[1];
                            for (int d = 0; d < 8; d++) {
                                int nr = r + dr[d], nc = c + dc[d];
                                if (nr >= 0 && nr < n && nc >= 0 && nc < n) {
                                    if (board[nr][nc] == '0') stack.push(new int[] {nr, nc});
                                    board[nr][nc] = 'o';
                                }
                            }
                        }
                    }
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    if (board[i][j] != '*' && board[i][j] != 'o') answer += 1;
            out.write("#" + tc + " " + answer + "\n");
        }
        out.flush();
    }
}
