"""The marks of `ratmaze check` as a table, as a spreadsheet and as JSON."""

import json
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from ratmaze.coursework.marking import PARTS, Mark, Verdict
from ratmaze.files.writers.sheet import Row
from ratmaze.i18n import phrase, spelled_out, tr

VERDICTS = {
    Verdict.EXACT: (phrase("exact"), "green"),
    Verdict.VALID: (phrase("valid"), "cyan"),
    Verdict.WRONG: (phrase("wrong"), "red"),
    Verdict.UNREADABLE: (phrase("unreadable"), "yellow"),
}
HEADINGS = phrase(
    "file,maze,verdict,move,moves,shortest,solver,order,differs_at,read_as,reason,route,counts,table,row,line"
)
FIELDS = HEADINGS.split(",")

Line = list[str | tuple[str, str]]
"""Of a printed table. A word of our own may come with its colour."""


class MarkedAnswer(NamedTuple):
    file: str
    maze: str | None  # its file, if the answer could be paired with one
    mark: Mark

    def facts(self) -> dict[str, object]:
        mark = self.mark
        moves = len(mark.route) - 1 if mark.shortest is not None else None
        values = (self.file, self.maze, mark.verdict, mark.move, moves, mark.shortest)
        more = (*(mark.given_by or (None, None)), mark.differs_at, mark.read_as, mark.reason)
        parts = (*map(dict(mark.parts).get, PARTS), mark.row, mark.line)
        return dict(zip(FIELDS, values + more + parts, strict=True))

    def cells(self) -> Row:
        return [_cell(value) for value in self.facts().values()]


def json_list(objects: list[dict[str, object]]) -> str:
    """With a line for each."""
    return "[\n" + ",\n".join(map(json.dumps, objects)) + "\n]\n"


def _cell(value: object) -> str | int | None:
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, Verdict):
        return tr(VERDICTS[value][0])
    return value if value is None or isinstance(value, int) else str(value)


def print_table(rows: list[MarkedAnswer], with_mazes: bool) -> None:
    lines: list[Line] = []
    for file, maze, mark in rows:
        verdict, colour = VERDICTS[mark.verdict]
        lines.append([file, *[maze or ""] * with_mazes, (tr(verdict), colour), mark.read_as, mark.reason])
    headings = [tr("Answer"), *[tr("Maze")] * with_mazes, tr("Verdict"), tr("Read as"), tr("Why")]
    print_columns(headings, lines, unbroken=(tr("Maze"), tr("Verdict")))


def print_columns(headings: list[str], lines: list[Line], unbroken: Container[str]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console()
    if not console.is_terminal:
        console.width = 1000  # in a file or a pipe, each answer keeps to one line
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(heading, overflow="fold", no_wrap=heading in unbroken)
    for line in lines:
        table.add_row(*(Text(spelled_out(cell)) if isinstance(cell, str) else Text(*cell) for cell in line))
    with console.capture() as capture:
        console.print(table)
    print("\n".join(map(str.rstrip, capture.get().splitlines())))


def totals(rows: list[MarkedAnswer]) -> str:
    counts = Counter(row.mark.verdict for row in rows)
    return tr(
        "Exact: {exact}. Valid: {valid}. Wrong: {wrong}. Unreadable: {unreadable}.",
        **{verdict.value: counts[verdict] for verdict in Verdict},
    )
