"""The ways of getting a maze into a program: through its input or a file, or into a copy of its source."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ratmaze.cli.building import Builder
from ratmaze.cli.program import Execution, execute
from ratmaze.coursework.testing.arrays import Array, Meaning, rewritten, with_choices
from ratmaze.coursework.testing.forms import ARGUMENT, TYPED, Form
from ratmaze.coursework.testing.shapes import Shape
from ratmaze.i18n import Problem, tr
from ratmaze.maze.grid import Maze

FILE_WORD = re.compile(r"\{(?:file)?\}")
KEYS = "\n" * 9  # for "press Enter to go on"
# How a program can ask which of two symbols a cell has, in the languages that are slow to build.
CELL_TESTS = {
    "C++": "getenv(\"RATMAZE_CELLS\")[{}]=='0'",
    "Java": "System.getenv(\"RATMAZE_CELLS\").charAt({})=='0'",
}


@dataclass
class Program:
    command: list[str]
    scratch: Path  # an empty folder, for the files that it is given
    folder: Path | None = None  # where it runs, if not here
    variables: dict[str, str] = field(default_factory=dict)

    @property
    def names_its_file(self) -> bool:
        return any(FILE_WORD.search(word) for word in self.command[1:])

    def run(
        self,
        form: Form,
        text: str | None,
        seconds: float,
        console: bool = True,
        quiet: float | None = None,
        keys: str = KEYS,
    ) -> Execution:
        """With no `text`, the file that it is told of is missing. It gets `keys` if the maze is in a file."""
        command, folder, variables, given = self.command, self.folder, self.variables, keys
        file = self.scratch / "maze.txt"
        if not form.file:
            return execute(command, text or "", seconds, folder, variables, console, quiet)
        if form.file == TYPED:
            given = f"{file}\n{KEYS}"
        elif form.file == ARGUMENT:
            words = command[1:] if self.names_its_file else [*command[1:], "{file}"]
            command = [command[0], *(FILE_WORD.sub(lambda _: str(file), word) for word in words)]
        else:  # a file of that name may be here already, so the program must run somewhere else
            file, folder = (self.folder or self.scratch) / form.file, self.folder or self.scratch
            command = [*command[:1], *(_absolute(word) for word in command[1:])]
            variables = {name: _with_here(name) for name in ("CLASSPATH", "PYTHONPATH")} | variables
        try:
            if text is not None:
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(text, "utf-8")
            return execute(command, given, seconds, folder, variables, console, quiet)
        finally:
            file.unlink(missing_ok=True)


@dataclass(frozen=True)
class InputFeed:
    program: Program
    form: Form

    @property
    def shape(self) -> Shape:
        return self.form.shape

    @property
    def options(self) -> str:
        """Those that would fix it."""
        return f'--input "{self.form.template}"'

    @property
    def description(self) -> str:
        return tr("The maze was given as: {options}", options=self.options)

    def but(self, **changes: Any) -> "InputFeed":
        return InputFeed(self.program, replace(self.form, **changes))

    def text(self, maze: Maze) -> str:
        return self.form.text(maze)

    def run(self, maze: Maze, seconds: float, console: bool = True, quiet: float | None = None) -> Execution:
        return self.program.run(self.form, self.text(maze), seconds, console, quiet)


class ArrayProgram:
    """Copies of a source, each with another maze in its arrays."""

    def __init__(self, builder: Builder, arrays: list[Array]) -> None:
        self._builder, self._arrays = builder, arrays
        self._for_any: list[str] | None = None
        if test := CELL_TESTS.get(builder.language):
            # Not every array can be filled in as the program runs. Then each maze gets a build of its own.
            with suppress(Problem):
                source = with_choices(builder.source, arrays, test.format, builder.language == "Java")
                self._for_any = builder.build(source)

    def run(
        self, symbols: list[str], given: str, seconds: float, console: bool, quiet: float | None
    ) -> Execution:
        builder, first = self._builder, self._arrays[0].kinds[0]
        command = self._for_any or builder.build(rewritten(builder.source, self._arrays, symbols))
        cells = {"RATMAZE_CELLS": "".join("01"[symbol != first] for symbol in symbols)}
        return execute(command, given, seconds, builder.folder, builder.variables | cells, console, quiet)


@dataclass(frozen=True)
class ArrayFeed:
    program: ArrayProgram
    meaning: Meaning
    typed: Form | None = None  # if it asks for the ends

    @property
    def shape(self) -> Shape:
        return self.meaning.shape

    @property
    def options(self) -> str:
        start, exit = (f"{row - 1},{col - 1}" for row, col in self.meaning.ends)
        return f"--origin 0 --start {start} --exit {exit}"

    @property
    def description(self) -> str:
        (rows, cols), (start, exit) = self.meaning.array.size, self.meaning.ends
        return tr(
            "The maze was put into its {rows}x{cols} array, with {wall} as the wall, from {start} to {exit}.",
            rows=rows,
            cols=cols,
            wall=self.meaning.wall.strip() or "' '",
            start=f"[{start.row - 1}][{start.col - 1}]",
            exit=f"[{exit.row - 1}][{exit.col - 1}]",
        )

    def text(self, maze: Maze) -> str:
        array = self.meaning.array
        symbols, cols = (
            [symbol.strip("'\"") or symbol for symbol in self.meaning.symbols_for(maze)],
            array.size[1],
        )
        rows = (symbols[first : first + cols] for first in range(0, len(symbols), cols))
        return "".join(("" if array.in_strings else " ").join(row) + "\n" for row in rows)

    def run(self, maze: Maze, seconds: float, console: bool = True, quiet: float | None = None) -> Execution:
        given = self.typed.text(maze) if self.typed else ""
        return self.program.run(self.meaning.symbols_for(maze), given + KEYS, seconds, console, quiet)


Feed = InputFeed | ArrayFeed


def _absolute(word: str) -> str:
    with suppress(OSError):
        if Path(word).exists():
            return str(Path(word).absolute())
    return word


def _with_here(variable: str) -> str:
    return os.pathsep.join(filter(None, [str(Path.cwd()), os.environ.get(variable)]))
