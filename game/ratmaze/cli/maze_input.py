"""Reading what a command's FILE stands for: a file, a pipe, or a maze that is typed in."""

import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ratmaze.cli.output import run_job, tell
from ratmaze.files import disk, library
from ratmaze.files.readers import Choices, NotSquare, Reading, UnclearFile, faults, read_level
from ratmaze.files.readers.faults import ChoiceKind
from ratmaze.files.readers.interpret import END_NAMES
from ratmaze.files.readers.lines import SEPARATORS
from ratmaze.files.readers.pictures import SVG
from ratmaze.i18n import Problem, joined, located, spelled_out, tr
from ratmaze.jobs import in_thread
from ratmaze.maze.grid import Cell, parse_size

STANDARD_INPUT = "-"
FLAGS = {ChoiceKind.WALLS: "--wall SYMBOLS", ChoiceKind.ENDS: "--start R,C, --exit R,C"}

AGAIN = "r"


def read_given(file: str) -> tuple[bytes, str]:
    """The bytes, and what to call them in a message."""
    if file != STANDARD_INPUT:
        return disk.read_bytes(Path(file), file), file
    name = tr("standard input")
    if sys.stdin is None:
        raise Problem(located(name, tr("it is closed")))
    with disk.explained(name):
        return disk.read_stream(sys.stdin.buffer, name), name


def read_or_ask(file: str, choices: Choices) -> tuple[bytes, str]:
    if file == STANDARD_INPUT and sys.stdin and sys.stdin.isatty():
        return ask_for_maze(choices).encode(errors="replace"), tr("standard input")
    return read_given(file)


def read_maze(file: str, choices: Choices) -> Reading:
    data, name = read_or_ask(file, choices)
    if SVG.match(data):  # only then is pygame worth its time to load
        from ratmaze.files.readers.pictures.svg import lend_painter
        from ratmaze.ui.toolkit.art import svg_pixels

        lend_painter(svg_pixels)
    is_own = None if file == STANDARD_INPUT else partial(library.is_own, Path(file))
    with _naming_the_flags():
        reading = run_job(tr("Reading"), in_thread(lambda: read_level(data, name, choices, is_own)))
    if reading.note:
        tell(spelled_out(located(name, reading.note)))
    if reading.maze_count > 1 and choices.number is None:
        tell(tr("Choose another with --maze N."))
    return reading


@contextmanager
def _naming_the_flags() -> Iterator[None]:
    try:
        yield
    except NotSquare as refusal:
        advice = tr("If the maze is round, hexagonal or drawn by hand, --freehand traces it.")
        raise Problem(joined(str(refusal), advice)) from None
    except UnclearFile as question:
        if not question.settled_by:
            raise
        flags = ", ".join(FLAGS[choice] for choice in question.settled_by)
        if (count := question.symbol_grid.maze_count) > 1:
            tell(tr("The file seems to hold {count} mazes; --maze N picks one.", count=count))
        if "freehand" in question.symbol_grid.header and question.symbol_grid.picture:
            rows, cols = question.symbol_grid.size
            tell(
                tr(
                    "The tracing is {rows}x{cols}. In the window, you can click its ends.",
                    rows=rows,
                    cols=cols,
                )
            )
        raise Problem(tr("{question} Settle it with {flags}.", question=question, flags=flags)) from None


def ask_for_maze(choices: Choices) -> str:
    """Row by row, as the textbook's program has it."""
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
