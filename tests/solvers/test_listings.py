"""Each listing, typed in as it stands on the screen, must give the route that the game gives."""

import inspect
from collections import deque

import numpy as np
import pytest
from hypothesis import given

from ratmaze.maze.directions import ORDERS
from ratmaze.solvers import SOLVERS
from tests.mazes import cells, mazes, orders, solve


def follow_parents(cell, parent):
    route = [cell]
    while route[-1] in parent:
        route.append(parent[route[-1]])
    return route[::-1]


def stack(entrance, exit, neighbours, open_cells, marked=()):
    """
    stack = [entrance]; mark it
    until the top is the exit:
      n = first unmarked neighbour
      if n: mark n, push n
      else: pop
      if empty: no route
    """
    stack, marked = [entrance], {entrance, *marked}
    while stack[-1] != exit:
        n = next((cell for cell in neighbours(stack[-1]) if cell not in marked), None)
        if n:
            marked.add(n)
            stack.append(n)
        else:
            stack.pop()
        if not stack:
            return []
    return stack


def recursive(entrance, exit, neighbours, open_cells):
    """
    explore(cell):
      if exit: return true
      mark the cell
      for each neighbour n:
        if unmarked and explore(n):
          return true
      return false
    """
    marked, returned_true = set(), []

    def explore(cell):
        if cell == exit:
            return True
        marked.add(cell)
        for n in neighbours(cell):
            if n not in marked and explore(n):
                returned_true.append(n)
                return True
        return False

    return [entrance, *reversed(returned_true)] if explore(entrance) else []


def bfs(entrance, exit, neighbours, open_cells):
    """
    queue = [entrance]; mark it
    while the queue is not empty:
      c = dequeue the oldest
      if exit: follow parents back
      for each unmarked neighbour:
        mark, parent = c, enqueue
    report no route
    """
    queue, marked, parent = deque([entrance]), {entrance}, {}
    while queue:
        c = queue.popleft()
        if c == exit:
            return follow_parents(c, parent)
        for n in [n for n in neighbours(c) if n not in marked]:
            marked.add(n)
            parent[n] = c
            queue.append(n)
    return []


def astar(entrance, exit, neighbours, open_cells):
    """
    f = g + h; h ignores walls
    queue = [entrance]; its g = 0
    while the queue is not empty:
      c = dequeue least f, newest
      if c was taken before: skip
      if exit: follow parents back
      for neighbours, last first:
        if c gives it a lower g:
          set g, parent; enqueue
    report no route
    """
    queue, g, taken, parent = [(0, entrance)], {entrance: 0}, set(), {}
    while queue:
        _, c = queue.pop(min(reversed(range(len(queue))), key=lambda place: queue[place][0]))
        if c in taken:
            continue
        taken.add(c)
        if c == exit:
            return follow_parents(c, parent)
        for n in reversed(neighbours(c)):
            if g[c] + 1 < g.get(n, 10**9):
                g[n], parent[n] = g[c] + 1, c
                queue.append((g[n] + abs(n[0] - exit[0]) + abs(n[1] - exit[1]), n))
    return []


def dead_ends(entrance, exit, neighbours, open_cells):
    """
    stack = [entrance]; mark it
    while a cell, not an end,
          has one way out: fill it
    until the top is the exit:
      n = first unmarked neighbour
      if n: mark n, push n
      else: pop
      if empty: no route
    """
    filled = set()
    while found := [
        cell for cell in open_cells - filled - {entrance, exit} if len(set(neighbours(cell)) - filled) == 1
    ]:
        filled.add(found[0])
    return stack(entrance, exit, neighbours, open_cells, filled)


@pytest.mark.parametrize("typed_in", [stack, recursive, bfs, astar, dead_ends])
@given(mazes(9), orders)
def test_a_listing_typed_in_as_written_gives_the_solvers_route(typed_in, maze, order):
    name = typed_in.__name__.replace("_", "-")
    assert [line[0] for line in SOLVERS[name].pseudocode] == inspect.cleandoc(typed_in.__doc__).splitlines()
    open_cells = {(row + 1, col + 1) for row, col in np.argwhere(maze.matrix == 0).tolist()}

    def neighbours(cell):
        around = [(cell[0] + way.delta[0], cell[1] + way.delta[1]) for way in ORDERS[order]]
        return [each for each in around if each in open_cells]

    assert typed_in(*maze.ends, neighbours, open_cells) == cells(solve(maze, name, order))
