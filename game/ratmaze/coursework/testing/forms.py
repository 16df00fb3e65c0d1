"""The form in which a program takes its maze, and the template that states one.

rows cols / maze / start / exit; wall=# open=. gap=none from=1 file=maze.txt
"""

import re
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from ratmaze.coursework.testing.shapes import Ends, Shape
from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import Cell, Maze, parse_pair
from ratmaze.maze.tiles import WALL

END_WORDS = ("start", "exit", "start-row", "start-col", "exit-row", "exit-col")
WORDS = ("rows", "cols", "size", "maze", *END_WORDS, "count", "walls", "blank")
NAMED_SYMBOLS = {"space": " ", "none": "", "comma": ",", "semicolon": ";"}
ARGUMENT, TYPED = "argument", "typed"  # how a program may be told its file's name
SIDES = range(3, 41)
SETTINGS = {
    "wall": r"\S|space",
    "open": r"\S|space",
    "marks": r"\S\S",
    "gap": "|".join(NAMED_SYMBOLS),
    "size": r"\d+x\d+|square",
    "ring": "yes|no",
    "from": "0|1",
    "file": r"(?:\w[\w.-]*/)*\w[\w.-]*",  # so that it cannot lie outside the folder that we make for it
}


@dataclass(frozen=True)
class Form:
    """Each field but the first and last is a setting of the template, as it is written there."""

    layout: str = "rows cols / maze"
    wall: str = "1"
    open: str = "0"
    marks: str = ""  # the symbols for the entrance and the exit
    gap: str = "space"
    size: str = ""  # with the ring
    ring: str = "no"
    from_: str = "0"
    file: str = ""
    ends: Ends | None = None  # if the program has them as constants; counted with the ring

    @property
    def template(self) -> str:
        settings = [
            f"{field.name.rstrip('_')}={value}"
            for field in fields(self)[1:-1]
            if (value := getattr(self, field.name)) != field.default
            or (field.name in ("open", "gap") and not self.wall.isdigit())
        ]
        return "; ".join([self.layout, " ".join(settings)]) if settings else self.layout

    @property
    def words(self) -> list[str]:
        return self.layout.split()

    @property
    def gives_ends(self) -> bool:
        return bool(self.marks) or ("start" in self.layout and "exit" in self.layout)

    @property
    def shape(self) -> Shape:
        ring = self.ring == "yes"
        size = parse_pair(self.size)
        inside = [Cell(row - ring, col - ring) for row, col in self.ends or ()]
        return Shape(
            size=size and (size[0] - 2 * ring, size[1] - 2 * ring),
            ends=(inside[0], inside[1]) if inside else None,
            square=self.size == "square" or "size" in self.words,
            any_ends=self.gives_ends and not self.ends,
            longest=8 if ring else 9,  # many programs have room for 10
        )

    def text(self, maze: Maze) -> str:
        ring, origin = self.ring == "yes", int(self.from_)
        walls = (maze.ringed if ring else maze.matrix) == WALL
        wall, floor, gap = (NAMED_SYMBOLS.get(name, name) for name in (self.wall, self.open, self.gap))
        symbols = np.where(walls, wall, floor)
        ends = np.array(maze.ends) - 1 + ring
        for (row, col), mark in zip(ends, self.marks, strict=False):
            symbols[row, col] = mark
        start, exit = (ends + origin).tolist()
        values = {
            "rows": len(walls),
            "cols": len(walls[0]),
            "size": len(walls),
            "maze": "\n".join(gap.join(row) for row in symbols),
            "count": walls.sum(),
            "walls": "\n".join(f"{row}{gap or ' '}{col}" for row, col in np.argwhere(walls) + origin),
            "blank": "",
        } | dict(zip(END_WORDS, ["{} {}".format(*start), "{} {}".format(*exit), *start, *exit], strict=True))
        lines = [line.split() for line in self.layout.split("/") if walls.any() or line.strip() != "walls"]
        return "".join(" ".join(str(values.get(word, word)) for word in line) + "\n" for line in lines)

    def twice(self, maze: Maze) -> str:
        """The maze as two test cases."""
        case = self.layout.removeprefix("1 / ").removesuffix(" / 0 0")
        layout = re.sub("^1 / ", "2 / ", self.layout.replace(case, f"{case} / {case}"))
        return replace(self, layout=layout).text(maze)


def parse_template(template: str) -> Form:
    layout, _, rest = template.partition(";")
    lines = [line.split() for line in layout.split("/")]
    for word in (word for line in lines for word in line):
        if word not in WORDS and not re.fullmatch(r"-?\d+|\w", word):
            raise Problem(
                tr("“{word}” is not a number, nor one of: {choices}", word=word, choices=" ".join(WORDS))
            )
    if not any(word in ("maze", "walls") for line in lines for word in line):
        raise Problem(tr("it must have “maze” or “walls”, as in “rows cols / maze; wall=0”"))
    settings: dict[str, Any] = {}
    for setting in rest.replace(";", " ").split():
        name, _, value = setting.partition("=")
        if name not in SETTINGS or not re.fullmatch(SETTINGS[name], value):
            examples = "wall=# open=. marks=SE gap=none size=5x5 ring=yes from=1 file=maze.txt"
            raise Problem(
                tr("“{word}” is not a setting like these: {choices}", word=setting, choices=examples)
            )
        settings["from_" if name == "from" else name] = value
    if (wall := settings.get("wall", "1")) != "1":
        settings.setdefault("open", "1" if wall == "0" else ".")
    if not wall.isdigit():
        settings.setdefault("gap", "none")
    form = Form(" / ".join(map(" ".join, lines)), **settings)
    if len({form.wall, form.open, *form.marks}) < 2 + len(form.marks):
        raise Problem(tr("the wall, the open cell and the marks each need a symbol of their own"))
    if not all(side in SIDES for side in form.shape.size or ()):
        raise Problem(tr("a side must have {least} to {most} cells", least=SIDES[0], most=SIDES[-1]))
    return form


def look_alikes(form: Form) -> list[Form]:
    """The forms that are the same as this one for a square maze that runs from corner to corner."""
    ends = re.sub(r"\b(start|exit)(?!-)", r"\1-col \1-row", _swapped(form.layout, "-row", "-col"))
    layouts = [form.layout, ends, *(_swapped(layout, "rows", "cols") for layout in (form.layout, ends))]
    return [replace(form, layout=layout) for layout in dict.fromkeys(layouts)][1:]


def _swapped(text: str, one: str, other: str) -> str:
    return other.join(part.replace(other, one) for part in text.split(one))
