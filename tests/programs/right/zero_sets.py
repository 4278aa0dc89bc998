steps = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]


def near(y, x):
    return [(y + a, x + b) for a, b in steps if -1 < y + a < size and -1 < x + b < size]


for case in range(int(input())):
    size = int(input())
    grid = [input() for _ in range(size)]
    safe = [(y, x) for y in range(size) for x in range(size) if grid[y][x] == "."]
    zeros = {(y, x) for y, x in safe if all(grid[v][u] != "*" for v, u in near(y, x))}
    alone = sum(not any(p in zeros for p in near(y, x)) for y, x in safe if (y, x) not in zeros)
    groups = 0
    for start in safe:
        if start in zeros:
            groups += 1
            zeros.remove(start)
            todo = [start]
            while todo:
                for p in near(*todo.pop()):
                    if p in zeros:
                        zeros.remove(p)
                        todo.append(p)
    print("#" + str(case + 1), groups + alone)
