"""The rest of a worksheet, as a student types it: the counts, and the table of steps."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ratmaze.coursework.marking.answers import Unreadable
from ratmaze.coursework.marking.pairing import NAMED
from ratmaze.coursework.marking.routes import Frame
from ratmaze.coursework.worksheets import instructions
from ratmaze.i18n import in_every_language, phrase, tr
from ratmaze.jobs import finish
from ratmaze.maze.grid import Cell
from ratmaze.search.trace import Trace
from ratmaze.solvers.events import BACKTRACK, ENQUEUE, FILL, PUSH, RECORD, VISIT

CELL = re.compile(r"\(? *(\d{1,4}) *, *(\d{1,4}) *\)|(?<![\d,(])(\d{1,4}),(\d{1,4})|\((\d{1,4}) (\d{1,4})\)")
NOT_ON_THE_SHEET = (phrase("start"), phrase("trace"), phrase("return true"))  # but --trace prints them
TEXTBOOK_VERBS = {"进栈": PUSH, "压栈": PUSH, "退栈": BACKTRACK, "弹栈": BACKTRACK}
ANOTHER_ROW = re.compile(r"[\s|]\d+[\s|.]+[^\W\d]*[\s|]*\(\d")
FEWEST_ROWS = 2


class TableEntry(NamedTuple):
    """One cell of the table, and what is done with it."""

    kind: int
    cell: Cell
    number: int | None  # the depth after it, or its priority
    row: int  # in the key; in an answer, its place in the text


class MarkedTable(NamedTuple):
    span: range
    wrong_row: int | None = None
    reason: str = ""


class Key:
    """The right counts and steps for one maze."""

    def __init__(self, trace: Trace) -> None:
        self._trace, terms = trace, trace.solver.terms
        add, remove = (PUSH, BACKTRACK) if trace.solver.walks else (ENQUEUE, VISIT)
        kinds = {terms.add: add, terms.remove: remove, "fill": FILL, "note route": RECORD, "route": RECORD}
        kinds |= {"drop": VISIT} if add == ENQUEUE else {"Backtracks": BACKTRACK, "backtrack": BACKTRACK}
        kinds |= dict.fromkeys(NOT_ON_THE_SHEET, -1)
        self._verbs = {word.lower(): kind for verb, kind in kinds.items() for word in in_every_language(verb)}
        self._verbs |= {word: kind for word, kind in TEXTBOOK_VERBS.items() if trace.solver.walks}
        verbs = "|".join(sorted(self._verbs, key=len, reverse=True))
        self._row = re.compile(
            rf"^[^\w\n]*(\d+)?[^\w\n]*?(?:({verbs})[^\w\n]*?)?((?:{CELL.pattern}).*)$", re.I | re.M
        )

    @cached_property
    def _rows(self) -> list[list[str]]:
        finish(self._trace.complete())
        return finish(instructions.filled_rows(self._trace, 1))

    @cached_property
    def _entries(self) -> list[TableEntry]:
        lines = [f"{number} {' '.join(row)}" for number, row in enumerate(self._rows, 1)]
        rows = (self._row.match(line) for line in lines)
        return [entry._replace(row=int(row[1])) for row in rows if row for entry in self._entries_in(row)]

    def _entries_in(self, row: re.Match[str]) -> Iterator[TableEntry]:
        """Without a verb, a row is a cell that is taken out and then those that are put in."""
        kind = self._verbs[row[2].lower()] if row[2] else None
        cells = list(CELL.finditer(row[3]))[: 1 if row[2] else None]
        for place, cell in enumerate(cells if kind != -1 else ()):
            number = re.match(r"[^\d(\[]{1,12}(\d+)(?!\d|,\d)", row[3][cell.end() :])
            written = Cell(*(int(part) for part in cell.groups() if part))
            its_kind = kind if kind is not None else ENQUEUE if place else VISIT
            yield TableEntry(its_kind, written, int(number[1]) if number else None, row.start())

    def mark_table(self, text: str) -> MarkedTable | None:
        """None if the text has none. Raises Unreadable if the first fault may be a slip in typing."""
        walks = self._trace.solver.walks
        rows = [row for row in self._row.finditer(text) if row[2] or (row[1] and not walks)]
        given = [entry for row in rows for entry in self._entries_in(row) if entry.kind != RECORD or row[1]]
        if len(given) < FEWEST_ROWS or not (walks or any(entry.kind == ENQUEUE for entry in given)):
            return None
        rows = [
            row
            for row in rows
            if row.start() >= given[0].row or self._verbs.get((row[2] or "").lower()) == -1
        ]
        rows = [row for row in rows if row.start() <= given[-1].row or row[1]]
        span = range(rows[0].start(), rows[-1].end())
        for row in rows:
            if ANOTHER_ROW.search(row[3]):
                raise Unreadable(tr("Put each row of the table on a line of its own."), text, row.start())
        agreed, given = max((self._agreement(given, origin) for origin in (1, 0)), key=lambda pair: pair[0])
        if agreed == len(given) == len(self._entries):
            return MarkedTable(span)
        if agreed < len(given) and not self._trace.maze.contains(given[agreed].cell):
            raise Unreadable(tr("This row of the table cannot be read."), text, given[agreed].row)
        # A mistyped row may lie between the last that is right and the first that is not.
        starts = {row.start() for row in rows}
        first = given[agreed - 1].row if agreed else text.rfind("\n", 0, max(0, span.start - 1)) + 1
        last = given[agreed].row if agreed < len(given) else span.stop + 2
        for line in re.compile(r"^.+$", re.M).finditer(text, first):
            if line.start() > last:
                break
            like_a_row = re.match(r"\W*\d+\W+\w|\W*\w+\W*\(\d[^(]*$|\s*\.\.", line[0])
            garbled = line[0].count("(") > len(CELL.findall(line[0]))
            if garbled if line.start() in starts else like_a_row:
                raise Unreadable(tr("This row of the table cannot be read."), text, line.start())
        if agreed == len(self._entries):
            reason = tr("The table goes on after its last row, which is row {row}.", row=len(self._rows))
            return MarkedTable(span, len(self._rows) + 1, reason)
        wrong = self._entries[min(agreed, len(self._entries) - 1)].row
        if agreed and agreed < len(given) and given[agreed].row == given[agreed - 1].row:
            wrong = self._entries[agreed - 1].row  # it has a cell too many
        right = " ".join(self._rows[wrong - 1]).strip()
        return MarkedTable(
            span, wrong, tr("Row {row} of the table should be “{right}”.", row=wrong, right=right)
        )

    def _agreement(self, given: list[TableEntry], origin: int) -> tuple[int, list[TableEntry]]:
        """How many entries are right from the first on; and the entries, without one for the entrance."""
        given = [entry._replace(cell=Frame(origin).read(entry.cell)) for entry in given]
        entrance = self._trace.maze.ends[0]
        given = given[given[0].kind in (PUSH, ENQUEUE) and given[0].cell == entrance :]
        if given[-1][:2] == (
            BACKTRACK,
            entrance,
        ):  # the sheet leaves out this last pop, but programs print it
            given = given[:-1]
        for place, (entry, right) in enumerate(zip(given, self._entries, strict=False)):
            if entry[:2] != right[:2] or (
                None not in (entry.number, right.number) and entry.number != right.number
            ):
                return place, given
        return min(len(given), len(self._entries)), given

    def given_counts(self, text: str) -> dict[str, int]:
        """By the sheet's labels. Raises Unreadable unless labels and numbers pair off one to one."""
        labels = {
            name.removesuffix("次数").lower(): label
            for label in instructions.questions(self._trace)
            for name in in_every_language(label)
        }
        label = rf"(?<![a-z上下左右])({'|'.join(labels)})(?![a-z])(?:次?数)?"
        link = r"(?:[ \t_:=,|]|[为是了]|is|was|were)*"
        number = r"(\d{1,9})(?![a-z\d])"
        text = CELL.sub(
            lambda cell: " " * len(cell[0]), NAMED.sub(lambda name: " " * len(name[0]), text)
        ).lower()
        found: dict[str, int] = {}
        # The labels may be the headings of a row of numbers.
        for sentence in re.finditer(r"[^\d\n]+\n(?:[^\w\n]*\d+){2,4}[^\w\n]*$|[^\n.。]+", text, re.M):
            names, numbers = re.findall(label, sentence[0]), re.findall(r"\d++(?! ?条)", sentence[0])
            pairings = (
                re.findall(label + link + number, sentence[0]),
                [pair[::-1] for pair in re.findall(r"(\d{1,9})[ _次]*" + label, sentence[0])],
                list(zip(names, numbers, strict=False)) * ("\n" in sentence[0]),
            )
            pairs = next((pairs for pairs in pairings if len(pairs) == len(numbers)), None)
            agree = all(found.setdefault(labels[name], int(n)) == int(n) for name, n in pairs or ())
            if names and (pairs is None or not agree):
                raise Unreadable(tr("The counts cannot be read for certain."), text, sentence.start())
        return found

    def wrong_count(self, given: dict[str, int]) -> str:
        """A sentence on the first, or nothing."""
        finish(self._trace.complete())
        for label, right in zip(
            instructions.questions(self._trace), instructions.counts(self._trace), strict=True
        ):
            if label in given and given[label] != (int(right) if right.isdecimal() else 0):
                return tr(
                    "{count} should be {right}, not {given}.",
                    count=tr(label),
                    right=right,
                    given=given[label],
                )
        return ""
