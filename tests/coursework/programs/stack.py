"""A student's stack solver. Its arguments choose how it prints, and which typical bugs it has."""

import sys

quirks = sys.argv[1:]
if "prompts" in quirks:
    print("Enter the rows and columns:")
if "clears" in quirks:
    print("\x1b[2J")
rows, cols, *numbers = map(int, sys.stdin.read().split())
if "swapped-size" in quirks:
    rows, cols = cols, rows
maze = [numbers[row * cols : (row + 1) * cols] for row in range(rows)]
ways = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
ways = {name: way for name, way in ways.items() if f"never-{name}" not in quirks}
goal = (cols - 1, rows - 1) if "swapped-exit" in quirks else (rows - 1, cols - 1)
marked = [[False] * cols for _ in range(rows)]


def is_free(row, col):
    inside = row < rows and col < cols and ("wraps" in quirks or min(row, col) >= 0)
    return inside and not maze[row][col] and not marked[row][col]


stack, entered = [(0, 0)], [(0, 0)]
while stack and stack[-1] != goal:
    row, col = stack[-1]
    marked[row][col] = "no-mark" not in quirks
    for down, right in ways.values():
        if is_free(row + down, col + right):
            stack.append((row + down, col + right))
            entered.append(stack[-1])
            break
    else:
        stack.pop()

route = entered if stack and "dead-ends" in quirks else stack
names = {way: name for name, way in ways.items()}
letters = [
    names.get((route[i + 1][0] - row, route[i + 1][1] - col), "") for i, (row, col) in enumerate(route[:-1])
]
if "needs-route" in quirks:
    last = route[-1]

if "gbk" in quirks:
    words = " ".join("右下左上"["RDLU".index(letter)] for letter in letters) if route else "没有通路"
    sys.stdout.buffer.write(f"请输入迷宫的行数和列数：\r\n{words}\r\n".encode("gbk"))
elif not route:
    print("No path")
    sys.exit("status-1" in quirks)
elif "letters" in quirks:
    print("YES", len(letters), "".join(letters), sep="\n")
elif "column-first" in quirks:
    print("\n".join(f"{col} {row}" for row, col in route))
elif "popped" in quirks:
    print("->".join(f"({row + 1},{col + 1})" for row, col in reversed(route)))
elif "drawn" in quirks:
    for row in range(rows):
        print(*("*" if (row, col) in route else maze[row][col] for col in range(cols)))
elif "origin-varies" in quirks and rows > cols:
    print([(row + 1, col + 1) for row, col in route])
else:
    print(route)
