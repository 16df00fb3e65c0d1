"""Finding a puzzle: change a board at random, and keep each change that loses no surprises.

A seed must always give the same puzzle, so the search is stopped by a count of tries, and never by a clock.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ratmaze.jobs import Job, finish
from ratmaze.maze.directions import ALL_DIRECTIONS, RDLU
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.rules import CAT_STEPS, Rules
from ratmaze.maze.tiles import CAT, OPEN, TILE_NUMBERS, WALL
from ratmaze.puzzles.surprises import APART
from ratmaze.search.distances import costs_to_win

FEWEST_SURPRISES, MOST_COST = 2, 45
WALL_SHARE = 0.3  # of a new board
PATIENCE = 70  # tries that gain nothing, before a new board is begun
MOVE = 16  # a state's value is its cost in these units, plus its surprises
LOST = MOVE * (MOST_COST + 1)


class Grade(NamedTuple):
    rows: int
    cols: int
    crumbs: int
    surprises: int  # that are sought; if the tries run out, there may be fewer
    tries: int


GRADES = (
    Grade(7, 7, 0, 2, 0),
    Grade(7, 7, 1, 2, 0),
    Grade(7, 9, 1, 2, 0),
    Grade(7, 9, 0, 3, 400),
    Grade(7, 9, 1, 3, 260),
    Grade(7, 9, 0, 4, 400),
    Grade(7, 9, 1, 4, 260),
)
"""From the easiest to the hardest. The seeds 1 to 7 have these, and so on round."""


class Board(NamedTuple):
    """A puzzle without its rat and cat. Its walls are symmetrical, so that it looks designed."""

    walls: frozenset[Cell]
    things: tuple[Cell, ...]  # the cheese, and then the crumbs
    symmetry: int


class Find(NamedTuple):
    merit: tuple[int, int]  # the surprises, and the moves that the cat adds
    maze: Maze


def find_puzzle(seed: int) -> Job[Maze]:
    grade, chance = GRADES[(seed - 1) % len(GRADES)], Random(seed).random
    board = _new_board(grade, chance)
    best = present = _best_starts(board, grade)
    tries = last_gain = 0
    while best.merit[0] < (grade.surprises if tries < grade.tries else FEWEST_SURPRISES):
        tries += 1
        is_stuck = tries - last_gain > PATIENCE
        changed = _new_board(grade, chance) if is_stuck else _changed(board, grade, chance)
        found = _best_starts(changed, grade)
        if is_stuck or found.merit > present.merit:
            last_gain = tries
        if is_stuck or found.merit >= present.merit:
            board, present = changed, found
        best = max(best, found, key=lambda find: find.merit[0])
        yield None
    return best.maze


def _any_cell(grade: Grade, chance: Callable[[], float]) -> Cell:
    return Cell(1 + int(chance() * grade.rows), 1 + int(chance() * grade.cols))


def _new_board(grade: Grade, chance: Callable[[], float]) -> Board:
    things = tuple(Cell(1, col) for col in range(1, grade.crumbs + 2))
    board = Board(frozenset(), things, int(chance() * 3))
    while len(board.walls) < WALL_SHARE * grade.rows * grade.cols:
        board = _changed(board, grade, chance)
    return board


def _changed(board: Board, grade: Grade, chance: Callable[[], float]) -> Board:
    """With one thing moved, or one wall and its twin added or taken away."""
    while True:
        cell = _any_cell(grade, chance)
        if chance() < 0.35:
            moved = int(chance() * len(board.things))
            changed = board._replace(things=(*board.things[:moved], cell, *board.things[moved + 1 :]))
        else:
            row, col = grade.rows + 1 - cell.row, grade.cols + 1 - cell.col
            twin = (Cell(row, col), Cell(cell.row, col), Cell(row, cell.col))[board.symmetry]
            changed = board._replace(walls=board.walls ^ {cell, twin})
        if len(set(changed.things) - changed.walls) == len(changed.things) and _is_tidy(changed, grade):
            return changed


def _is_tidy(board: Board, grade: Grade) -> bool:
    """All its floor is joined, and few walls meet only at a corner."""
    floor = {(row + 1, col + 1) for row in range(grade.rows) for col in range(grade.cols)} - board.walls
    corners = sum(
        (row + 1, col + side) in board.walls and (row + 1, col) in floor and (row, col + side) in floor
        for row, col in board.walls
        for side in (-1, 1)
    )
    reached: list[tuple[int, int]] = [board.things[0]]
    floor.remove(reached[0])
    for row, col in reached:
        beside = floor & {(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)}
        reached += beside
        floor -= beside
    return not floor and corners <= 4


def _best_starts(board: Board, grade: Grade) -> Find:
    """Every place for the rat and the cat is tried at once, which finds far more than one pair would."""
    matrix = np.full((grade.rows, grade.cols), OPEN, np.uint8)
    for cells, tile in ((board.walls, WALL), (board.things[1:], TILE_NUMBERS["*"])):
        for row, col in cells:
            matrix[row - 1, col - 1] = tile
    rules = Rules(Maze.of(matrix, board.things[0], board.things[0]))
    floor = rules.maze.find(lambda tile: tile.cost)
    planned, values = _values(rules, floor)
    costs, surprises = np.divmod(values[: len(floor)], MOVE)
    is_free = np.array([rules.maze.cell(cell) not in board.things for cell in floor])
    may_start = np.outer(is_free, is_free) & ~np.eye(len(floor), dtype=bool) & (costs <= MOST_COST)
    may_start &= surprises <= grade.surprises
    detours = costs - planned[: len(floor), None]
    # A longer detour is likelier to grow another surprise; but once there are enough, it is only tedious.
    merits = 4 * MOST_COST * surprises + np.where(surprises == grade.surprises, -costs, detours)
    rat, cat = np.unravel_index(np.argmax(np.where(may_start, merits, -1)), merits.shape)
    row, col = rules.maze.cell(floor[cat])
    matrix[row - 1, col - 1] = CAT
    merit = (int(surprises[rat, cat]), int(detours[rat, cat])) if may_start.any() else (0, 0)
    return Find(merit, Maze.of(matrix, rules.maze.cell(floor[rat]), board.things[0]))


def _values(rules: Rules, floor: list[int]) -> tuple[NDArray[np.int32], NDArray[np.int16]]:
    """From rules with no cat: each state's cost; and its value with the cat on each cell of the floor.

    It counts surprises as `count_surprises` does, but for every start. The first states hold no crumbs.
    """
    states = [rules.states.number(cell, taken) for taken in range(2 ** len(rules.crumbs)) for cell in floor]
    number = {state: place for place, state in enumerate(states)}
    plan = finish(costs_to_win(rules))
    planned = np.array([plan.cost(state) for state in states], np.int32)
    # Axes: the way that the rat goes, the moves since its last surprise, its state, and the cat's cell.
    there = np.array([[number[rules.after(state, way) or state] for state in states] for way in RDLU])
    rat, cats = (there % len(floor))[..., None], np.arange(len(floor))
    cat = _chases(rules, floor)[cats, rat]
    is_fatal = (rat == cats) | ((cat == rat) & (planned[there] > 0)[..., None])
    is_blocked = (there == np.arange(len(states)))[..., None]
    is_against = (planned[there] >= planned)[:, None, :, None]
    since = np.arange(APART + 1)[:, None, None]
    layer = np.where(is_against, 0, np.minimum(APART, since + 1))
    successors = (layer * len(states) + there[:, None, :, None]) * len(floor) + cat[:, None]
    prices = np.where((is_fatal | is_blocked)[:, None], LOST, MOVE + (is_against & (since == APART)))
    prices = prices.astype(np.int16)
    values = np.full((APART + 1, len(states), len(floor)), LOST, np.int16)
    values[:, planned == 0] = 0
    while ((better := (values.take(successors) + prices).min(axis=0)) < values).any():
        values = np.minimum(values, better)
    return planned, values[APART]


def _chases(rules: Rules, floor: list[int]) -> NDArray[np.intp]:
    """Where the cat goes from each cell, for a rat on each. A step depends only on which way the rat lies."""
    number = {cell: place for place, cell in enumerate(floor)}
    steps = np.tile(np.arange(len(floor)), (3, 3, 1))
    for way in ALL_DIRECTIONS:
        steps[way.delta] = [number[rules.cat_path(cat, cat + rules.maze.offsets[way])[0]] for cat in floor]
    rows, cols = np.divmod(floor, rules.maze.row_length)
    cat = np.tile(np.arange(len(floor))[:, None], len(floor))
    for _ in range(CAT_STEPS):
        cat = steps[np.sign(rows - rows[cat]), np.sign(cols - cols[cat]), cat]
    return cat
