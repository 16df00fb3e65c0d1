"""Answers as students type them and programs print them, made at random with their truth known."""

from itertools import groupby, pairwise

from ratmaze.maze.grid import Cell, Maze

STEPS = {(0, 1): 0, (1, 0): 1, (0, -1): 2, (-1, 0): 3}
CELLS = [
    "({r},{c})",
    "({r}, {c})",
    "（{r}，{c}）",
    "[{r},{c}]",
    "[{r}][{c}]",
    "<{r},{c}>",
    "r{r}c{c}",
    "{r},{c}",
]
CELLS += ["Point[x={r},y={c}]", '{{"row": {r}, "col": {c}}}', "第{r}行第{c}列", "({r};{c})"]
JOINERS = [" ", " -> ", "→", ", ", "\n", "\r\n", " => ", "; "]
LINES = [
    "{r} {c}",
    "{n} {r} {c}",
    "{n}\t{r}\t{c}",
    "{n},{r},{c}",
    "Step {n}: ({r},{c})",
    "第{n}步：({r},{c})",
]
LINES += ["x={r}, y={c}", "{n}. ({r}, {c})", "push ({r},{c})", "({r},{c},{n})"]
NAMES = ["RDLU", "rdlu", "ESWN", "右下左上", "东南西北", "→↓←↑"]
WORDS = [
    ["right", "down", "left", "up"],
    ["East", "South", "West", "North"],
    ["向右", "向下", "向左", "向上"],
]
SYMBOLS = ["201", "*01", "*.#", "* #", "+ █", "8 0", "100", "o.X", "●□■", "@-#"]  # route, floor, wall
BEFORE = [
    *[
        "Team: LU",
        "Order: RDLU",
        "方向顺序：右下左上",
        "张三 20230102",
        "请输入迷宫(0,1)：",
        "YES",
        "Maze 3",
        "作业 2",
    ],
    *["Directions: right, down, left, up", "R = right, D = down, L = left, U = up", "Enter rows and cols:"],
    *[
        "Start: {start}",
        "Path from {start} to {exit}:",
        "入口{start} 出口{exit}",
        "路径如下：",
        "Path found!",
    ],
    "从左上角到右下角",
    "I used a stack, and popped it when there was no way on.",
]
AFTER = [
    *[
        "Time: 0.01 s",
        "Elapsed: 0.002s",
        "用时：0.001s",
        "Errors: none",
        "Has loop: False",
        "Backtracks: none",
    ],
    *["Try again? (y/n): n", "请按任意键继续. . .", "Process returned 0 (0x0)   execution time : 0.031 s"],
    *["There is no shorter path.", "No dead ends.", "Length: 12", "共 12 步", "Thanks, Sue", "Done."],
]


def beside(cell):
    return [Cell(cell.row + down, cell.col + right) for down, right in STEPS]


def is_open(maze, cell):
    return maze.contains(cell) and not maze.ringed[cell]


def is_right(maze, route):
    """The rules a second time."""
    steps = all(there in beside(here) for here, there in pairwise(route))
    cells = all(is_open(maze, cell) for cell in route) and len(set(route)) == len(route)
    return (route[0], route[-1]) == maze.ends and steps and cells


def search(maze, rng, through_walls=False):
    """A route by a stack in a random order, and every cell that was pushed. No route is an empty list."""
    stack, pushed = [maze.ends[0]], [maze.ends[0]]
    while stack and stack[-1] != maze.ends[1]:
        ways = [cell for cell in beside(stack[-1]) if maze.contains(cell) and cell not in pushed]
        ways = [cell for cell in ways if through_walls or is_open(maze, cell)]
        if ways:
            stack.append(ways[0] if rng.random() < 0.6 else rng.choice(ways))
            pushed.append(stack[-1])
        else:
            stack.pop()
    return stack, pushed


def maze(rng, must_have_a_route):
    rows, cols = rng.randint(4, 9), rng.randint(4, 9)
    while True:
        made = Maze.of([[rng.random() < 0.25 for _ in range(cols)] for _ in range(rows)])
        if search(made, rng)[0] or not must_have_a_route:
            return made


def with_a_mistake(maze, route, pushed, rng):
    at = rng.randrange(1, len(route) - 1)
    return rng.choice(
        [
            route[: max(3, at)],
            route[:at] + route[at + 1 :],
            route[: at + 1] + route[at - 1 :],
            pushed,
            search(maze, rng, through_walls=True)[0],
        ]
    )


def as_cells(route, rng):
    shift = rng.choice([0, 1])
    shape, joiner = rng.choice([(rng.choice(CELLS), rng.choice(JOINERS)), (rng.choice(LINES), "\n")])
    cells = route[:: rng.choice([1, 1, -1])]
    return [shape.format(r=r - shift, c=c - shift, n=n) for n, (r, c) in enumerate(cells, 1)], joiner


def as_moves(route, rng):
    ways = [STEPS[b.row - a.row, b.col - a.col] for a, b in pairwise(route)]
    names = rng.choice(NAMES + WORDS)
    joiner = rng.choice([" ", ", ", "\n", " -> ", *[""] * (names in NAMES)])
    if rng.random() < 0.3:
        shape = rng.choice(["{way}{n}", "{way} x{n}", "{n} {way}", "{way} {n}"])
        return [shape.format(way=names[way], n=len(list(same))) for way, same in groupby(ways)], ", "
    return [names[way] for way in ways], joiner


def as_drawing(maze, route, rng):
    mark, floor, wall = rng.choice(SYMBOLS)
    rows = [[wall if tile else floor for tile in row] for row in maze.ringed]
    for row, col in route:
        rows[row][col] = mark
    if rng.random() < 0.6:
        rows = [row[1:-1] for row in rows[1:-1]]
    return list(map(rng.choice(["", " "]).join, rows)), "\n"


def mistyped(item, rng):
    """With one character dropped, doubled or changed, but not into another direction or count."""
    at = rng.randrange(len(item))
    if (
        any(map(str.isdigit, item))
        and sum(map(str.isdigit, item)) > 1
        and not item[0].isalpha()
        and "x" not in item
    ):
        return item[:at] + rng.choice(["", item[at] * 2, ".", "q"]) + item[at + 1 :]
    return item[:at] + rng.choice("qF") + item[at + 1 :]


def answer(maze, rng):
    """A text; whether what the student meant is right; and whether it has a slip in typing."""
    route, pushed = search(maze, rng)
    if not route or rng.random() < 0.03:
        items, joiner = (
            [rng.choice(["No path", "-1", "没有通路", "此迷宫无解", "Sorry, there is no route."])],
            "",
        )
        right, has_slip = not route, False
    else:
        given = with_a_mistake(maze, route, pushed, rng) if rng.random() < 0.4 else route
        right = is_right(maze, given)
        forms = [as_cells, as_cells]
        if all(there in beside(here) for here, there in pairwise(given)):
            forms.append(as_moves)
            if right or (given[-1] == maze.ends[1] and not all(is_open(maze, cell) for cell in given)):
                forms.append(lambda cells, rng: as_drawing(maze, cells, rng))
        items, joiner = rng.choice(forms)(given, rng)
        at = rng.randrange(len(items))
        # A slip may not rub out the very mistake, since then nobody could tell.
        rest = [given[:cell] + given[cell + gone :] for cell in range(1, len(given) - 1) for gone in (1, 2)]
        if has_slip := rng.random() < 0.25 and (right or not any(is_right(maze, cells) for cells in rest)):
            items[at] = mistyped(items[at], rng)
    start, exit = (f"({row},{col})" for row, col in maze.ends)
    before = [line.format(start=start, exit=exit) for line in rng.sample(BEFORE, rng.randrange(3))]
    if rng.random() < 0.2:
        before += [f"{maze.rows} {maze.cols}", *(" ".join(map(str, row)) for row in maze.matrix), ""]
    return "\n".join([*before, joiner.join(items), *rng.sample(AFTER, rng.randrange(3))]), right, has_slip
