import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Solution {
	static class Cell {
		int r, c;

		Cell(int r, int c) {
			this.r = r;
			this.c = c;
		}
	}

	static int N, answer;
	static char[][] map;
	static int[][] deltas = { { -1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 }, { 1, 0 }, { 1, -1 }, { 0, -1 }, { -1, -1 } };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();
		for (int tc = 1; tc <= T; tc++) {
			N = sc.nextInt();
			map = new char[N][];
			answer = 0;
			for (int i = 0; i < N; i++) {
				map[i] = sc.next().toCharArray();
			}
			for (int i = 0; i < N; i++) {
				for (int j = 0; j < N; j++) {
					if (map[i][j] == '.' && countMine(i, j) == 0) {
						click(i, j);
						answer++;
					}
				}
			}
			for (int i = 0; i < N; i++) {
				for (int j = 0; j < N; j++) {
					if (map[i][j] == '.')
						answer++;
				}
			}
			System.out.println("#" + tc + " " + answer);
		}
	}

	static void click(int r, int c) {
		Queue<Cell> queue = new LinkedList<>();
		queue.offer(new Cell(r, c));
		map[r][c] = '0';
		while (!queue.isEmpty()) {
			Cell now = queue.poll();
			for (int d = 0; d < 8; d++) {
				int nr = now.r + deltas[d][0];
				int nc = now.c + deltas[d][1];
				if (isIn(nr, nc) && map[nr][nc] == '.') {
					int mine = countMine(nr, nc);
					map[nr][nc] = (char) (mine + '0');
					if (mine == 0) {
						queue.offer(new Cell(nr, nc));
					}
				}
			}
		}
	}

	static int countMine(int r, int c) {
		int count = 0;
		for (int[] delta : deltas) {
			int nr = r + delta[0];
			int nc = c + delta[1];
			if (isIn(nr, nc) && map[nr][nc] == '*')
				count++;
		}
		return count;
	}

	static boolean isIn(int r, int c) {
		return r >= 0 && r < N && c >= 0 && c < N;
	}
}
