import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

/** A plain BFS, against which a slow program is timed. */
public final class Plain {
    private static char[][] board;

    private Plain() {}

    private static boolean is(int row, int col, char cell) {
        return row >= 0 && col >= 0 && row < board.length && col < board.length && board[row][col] == cell;
    }

    private static boolean isZero(int row, int col) {
        for (int step = 0; step < 9; step++) {
            if (is(row + step / 3 - 1, col + step % 3 - 1, '*')) return false;
        }
        return true;
    }

    private static void click(int[] start) {
        Queue<int[]> queue = new ArrayDeque<>();
        for (int[] cell = start; cell != null; cell = queue.poll()) {
            for (int step = 0; step < 9; step++) {
                int row = cell[0] + step / 3 - 1;
                int col = cell[1] + step % 3 - 1;
                if (!is(row, col, '.')) continue;
                board[row][col] = 'o';
                if (isZero(row, col)) queue.add(new int[] {row, col});
            }
        }
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            int side = in.nextInt();
            int clicks = 0;
            board = new char[side][];
            for (int row = 0; row < side; row++) board[row] = in.next().toCharArray();
            for (int cell = 0; cell < side * side; cell++) {
                if (is(cell / side, cell % side, '.') && isZero(cell / side, cell % side)) {
                    click(new int[] {cell / side, cell % side});
                    clicks++;
                }
            }
            for (int cell = 0; cell < side * side; cell++) {
                if (is(cell / side, cell % side, '.')) clicks++;
            }
            System.out.println("#" + number + " " + clicks);
        }
    }
}
