"""A plain BFS, against which a slow program is timed."""

from collections import deque

STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def clicks(side: int, board: "list[str]") -> int:
    def is_zero(row: int, col: int) -> bool:
        for down, right in STEPS:
            y = row + down
            x = col + right
            if 0 <= y < side and 0 <= x < side and board[y][x] == "*":
                return False
        return True

    closed = [[cell == "." for cell in row] for row in board]
    openings = 0
    for row in range(side):
        for col in range(side):
            if closed[row][col] and is_zero(row, col):
                openings += 1
                closed[row][col] = False
                queue = deque([(row, col)])
                while queue:
                    here = queue.popleft()
                    for down, right in STEPS:
                        y = here[0] + down
                        x = here[1] + right
                        if 0 <= y < side and 0 <= x < side and closed[y][x]:
                            closed[y][x] = False
                            if is_zero(y, x):
                                queue.append((y, x))
    return openings + sum(map(sum, closed))


for case in range(1, int(input()) + 1):
    side = int(input())
    print(f"#{case} {clicks(side, [input() for _ in range(side)])}")
