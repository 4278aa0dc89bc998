def around(r, c):
    cells = []
    for a in range(max(0, r - 1), min(n, r + 2)):
        for b in range(max(0, c - 1), min(n, c + 2)):
            if (a, b) != (r, c):
                cells.append((a, b))
    return cells


def is_clear(r, c):
    for a, b in around(r, c):
        if field[a][b] == "*":
            return False
    return True


def click(r, c):
    todo = [(r, c)]
    field[r][c] = "o"
    while todo:
        r, c = todo.pop()
        for a, b in around(r, c):
            if field[a][b] == ".":
                field[a][b] = "o"
                if is_clear(a, b):
                    todo.append((a, b))


for case in range(1, int(input()) + 1):
    n = int(input())
    field = [list(input().strip()) for _ in range(n)]
    result = 0
    for r in range(n):
        for c in range(n):
            if field[r][c] == "." and is_clear(r, c):
                click(r, c)
                result += 1
    for row in field:
        result += row.count(".")
    print(f"#{case} {result}")
