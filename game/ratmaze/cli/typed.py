"""Typing a maze in row by row, as the textbook's program has it."""

import sys
import unicodedata

from ratmaze.files.readers import Choices, faults
from ratmaze.files.readers.ends import END_NAMES
from ratmaze.files.readers.lines import SEPARATORS
from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import Cell
from ratmaze.maze.sizes import parse_size

AGAIN = "r"


def ask_for_maze(choices: Choices) -> str:
    rows, cols = _ask_size()
    ends = dict(zip(END_NAMES, (choices.start or Cell(1, 1), choices.exit or Cell(rows, cols)), strict=True))
    _say(
        tr(
            "Type each row as {cols} digits: 1 is a wall, 0 is open. Type r to redo the row before.",
            cols=cols,
        )
    )
    typed: list[str] = []
    while True:
        complete, number = len(typed) == rows, len(typed) + choices.origin
        answer = _ask(tr("Enter to go on, or r: ") if complete else tr("Row {number}: ", number=number))
        if answer.lower() == AGAIN:
            del typed[-1:]
        elif complete and not answer:
            return "\n".join(typed)
        elif not complete:
            try:
                typed.append(_checked_row(answer, len(typed) + 1, cols, ends, choices))
                _say(f"  {number}: {typed[-1]}")
            except Problem as problem:
                _say(tr("Try again: {cause}.", cause=problem))


def _ask_size() -> tuple[int, int]:
    while True:
        answer = _ask(tr("Size (rows x columns): "))
        try:
            return parse_size(f"{answer}x{answer}" if answer.isdigit() else answer)
        except Problem as problem:
            _say(tr("Try again: {cause}.", cause=problem))


def _checked_row(answer: str, row: int, cols: int, ends: dict[str, Cell], choices: Choices) -> str:
    digits = [char for char in answer if char not in SEPARATORS]
    if word := "".join(char for char in digits if char not in "01"):
        raise faults.stray(word)
    if len(digits) != cols:
        raise faults.wrong_width(cols, len(digits))
    for name, end in ends.items():
        if end.row == row and 1 <= end.col <= cols and digits[end.col - 1] in (choices.walls or "1"):
            raise faults.walled_in(name, end.label(choices.origin))
    return " ".join(digits)


def _say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)  # stdout may be carrying --json


def _ask(prompt: str) -> str:
    _say(prompt, end="")
    if not (line := sys.stdin.readline()):
        raise Problem(tr("The input ended before the maze was complete."))
    return unicodedata.normalize("NFKC", line).strip()
