"""What can be wrong with a maze's text, and what a person can choose to settle it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Flag, auto
from typing import TypeVar

from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import Cell

Item = TypeVar("Item")


@dataclass(frozen=True)
class Choices:
    """What a person has said about a file. It overrides whatever the rules would find."""

    walls: str | None = None
    start: Cell | None = None
    exits: tuple[Cell, ...] = ()  # of several, the nearest is the exit
    origin: int = 1  # for the coordinates in messages
    number: int | None = None  # which of the file's mazes, from 1; the first if none is named
    swap_ends: bool = False
    freehand: bool = False  # trace a picture, whatever the shape of its maze

    @property
    def exit(self) -> Cell | None:
        return self.exits[0] if self.exits else None


class Malformed(Problem):
    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line or None  # JSON's rows have no line numbers


class ChoiceKind(Flag):
    """Which of the `Choices` a question is about."""

    NONE = 0
    WALLS = auto()
    ENDS = auto()


class Unclear(Malformed):
    """The grid was read but not understood. It names the choice that would settle this, if one would."""

    def __init__(self, cause: str, line: int | None = None, settled_by: ChoiceKind = ChoiceKind.ENDS) -> None:
        super().__init__(cause, line)
        self.settled_by = settled_by


def chosen_maze(mazes: Sequence[Item], number: int) -> Item:
    if not 1 <= number <= len(mazes):
        raise Malformed(
            tr("there is no maze {number}; the last is maze {count}", number=number, count=len(mazes))
        )
    return mazes[number - 1]


def stray(word: str, line: int | None = None) -> Malformed:
    return Malformed(tr("“{word}” does not belong in a maze", word=word[:20]), line)


def wrong_width(width: int, count: int, line: int | None = None) -> Malformed:
    return Malformed(
        tr("the rows are {width} cells wide, but this one is {count}", width=width, count=count), line
    )


def wrong_size(stated: list[int], actual: tuple[int, int], line: int | None) -> Malformed:
    given, found = ("x".join(map(str, size)) for size in (stated, actual))
    return Malformed(
        tr("the size is given as {stated}, but the grid is {actual}", stated=given, actual=found), line
    )


def unclear_numbers(line: int) -> Unclear:
    return Unclear(tr("it is unclear what these numbers mean"), line)


def unknown_version(known: str, given: str, line: int) -> Malformed:
    cause = tr("this version of the game reads “{known}”, not “{given}”", known=known, given=given[:40])
    return Malformed(cause, line)


def walled_in(end: str, cell: str, line: int | None = None) -> Unclear:
    return Unclear(
        tr("{end} {cell} is inside a wall", end=tr(end), cell=cell), line, ChoiceKind.WALLS | ChoiceKind.ENDS
    )
