"""A route in the forms that courses ask for."""

from collections.abc import Callable

import numpy as np

from ratmaze.maze.directions import ALL_DIRECTIONS, CLOCKWISE, Order, has_diagonals, letter
from ratmaze.maze.grid import Maze
from ratmaze.maze.states import States


def _places(maze: Maze, route: States, origin: int) -> list[np.ndarray]:
    return [part + (origin - 1) for part in np.divmod(route, maze.row_length)]


def as_cells(maze: Maze, route: States, order: Order, origin: int) -> str:
    """(1,1) (1,2) (2,2)"""
    numbers = np.column_stack(_places(maze, route, origin)).ravel().tolist()
    return " ".join(["(%d,%d)"] * len(route)) % tuple(numbers)


def as_letters(maze: Maze, route: States, order: Order, origin: int) -> str:
    """RD. With eight directions spaces part the moves, since DR is then one of them."""
    letters = np.array([letter(way) for way in ALL_DIRECTIONS])[maze.ways_along(route)].tolist()
    return (" " if has_diagonals(order) else "").join(letters)


def as_arrows(maze: Maze, route: States) -> list[str]:
    return [ALL_DIRECTIONS[way].arrow for way in maze.ways_along(route).tolist()]


def as_triples(maze: Maze, route: States, order: Order, origin: int) -> str:
    """(1,1,1) (1,2,2) (2,2,0). The third number is the way on, counted clockwise from 1 for right."""
    clockwise = [way for way in CLOCKWISE if way in order]
    codes = np.array([clockwise.index(way) + 1 if way in order else 0 for way in ALL_DIRECTIONS])
    numbers = np.column_stack([*_places(maze, route, origin), np.append(codes[maze.ways_along(route)], 0)])
    return " ".join(["(%d,%d,%d)"] * len(route)) % tuple(numbers.ravel().tolist())


FORMS: dict[str, Callable[[Maze, States, Order, int], str]] = {
    "cells": as_cells,
    "letters": as_letters,
    "triples": as_triples,
}
