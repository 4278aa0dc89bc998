# A zero is known by its list of neighbours, and on the board "." that list is empty.
def neighbours_of_zero(y, x):
    cells = []
    for down in (-1, 0, 1):
        for across in (-1, 0, 1):
            if down == across == 0: continue
            if 0 <= y + down < side and 0 <= x + across < side:
                cells.append((y + down, x + across))
    if any(rows[a][b] == "*" for a, b in cells):
        return []
    rows[y][x] = "o"
    return cells


for case in range(int(input())):
    side = int(input())
    rows = [list(input()) for _ in range(side)]
    clicks = 0
    for y in range(side):
        for x in range(side):
            if rows[y][x] != ".":
                continue
            waiting = neighbours_of_zero(y, x)
            clicks += len(waiting) > 0
            while waiting:
                a, b = waiting.pop()
                if rows[a][b] == ".":
                    rows[a][b] = "o"
                    waiting.extend(neighbours_of_zero(a, b))
    left = sum(row.count(".") for row in rows)
    print(f"#{case + 1} {clicks + left}")
