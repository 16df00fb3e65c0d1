"""Finding out how a program takes its maze, by trying the likely ways on very easy mazes."""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ratmaze.cli.building import Builder
from ratmaze.cli.feeds import ArrayFeed, ArrayProgram, Feed, InputFeed, Program
from ratmaze.cli.program import Execution, cannot_start
from ratmaze.cli.trials import Trials
from ratmaze.coursework.testing import guesses
from ratmaze.coursework.testing.arrays import Array, likely_meanings, without_comments
from ratmaze.coursework.testing.forms import ARGUMENT, TYPED, Form, look_alikes
from ratmaze.coursework.testing.shapes import Ends, Shape, lopsided, probes
from ratmaze.jobs import Job

SEARCHING_TIME, LONGEST_SEARCH = 10, 45  # seconds: to try FEWEST_TRIES and any more, and at most
FEWEST_TRIES = 250
MORE_TRIES = 25  # in the hope of a better fit, after one under which only some answers follow the maze
SECOND_PROBE = 3  # what trying a form again with another maze adds to its rarity
OTHER_CHANNEL = 3  # and what standard input does, for a program that opens a file
BEGINNING = 2000  # characters of output, which hold its prompts and complaints
LARGEST_FILE = 2**23  # bytes, of a program that is searched for what it mentions
NEVER_RAN = re.compile(
    r"^.*(?:can't open file|not find or load main class|Unable to access jarfile|无法加载主类).*"
    r"|^(?:Syntax|Indentation|Tab|ModuleNotFound)Error.*",
    re.M,
)
ASKS_ROWS_FIRST = re.compile(r"(?i)\brows?\b[^\d\n]{1,24}\bcol|行[^\d\n]{0,8}列")  # then a swap is a bug
OPENS_FILES = re.compile(r"open|fstream|[Ff]ile|文件")
TYPED_ENDS = ("start / exit", "start exit", "start-row / start-col / exit-row / exit-col")
LAST_LINES = (" / blank / blank", " / 0 0")  # without which a program may wait for ever

Guess = tuple[Feed, int]
"""With the number of the corridor to try it on."""


@dataclass(frozen=True)
class Wishes:
    """What the person has said about the form."""

    form: Form | None = None  # all of it
    bare: bool = False
    ringed: bool = False
    wall: str | None = None
    ends: Ends | None = None

    def allow(self, form: Form) -> bool:
        return (
            (not self.bare or form.layout.startswith("maze"))
            and (not self.ringed or form.ring == "yes")
            and self.wall in (None, form.wall)
            and (not self.ends or (bool(form.size) and not form.gives_ends and self._has_room(form)))
        )

    def plainest(self, file: str) -> Form:
        wall, floor = ("0", "1") if self.wall == "0" else ("1", "0")
        layout, size = ("maze", "7x7" if self.ringed else "5x5") if self.bare else (Form.layout, "")
        return Form(layout, wall, floor, size=size, ring="yes" if self.ringed else "no", file=file)

    def _has_room(self, form: Form) -> bool:
        shape = replace(form, ends=self.ends).shape
        rows, cols = shape.size or (0, 0)
        return all(1 <= row <= rows and 1 <= col <= cols for row, col in shape.ends or ())


@dataclass
class Discovery:
    trials: Trials  # as yet without a feed that fits
    wishes: Wishes
    tries: int = 0
    first: tuple[str, Execution] | None = field(
        default=None
    )  # what was sent and printed, to show if none fits

    def search(self, guessed: Iterable[Guess]) -> Job[Trials | None]:
        began, best, last_try = time.monotonic(), None, None
        for feed, corridor in guessed:
            spent = time.monotonic() - began
            if (
                spent > (SEARCHING_TIME if self.tries > FEWEST_TRIES else LONGEST_SEARCH)
                or self.tries == last_try
            ):
                break
            self.tries += 1
            trials = self.trials.through(feed)
            if self._may_fit(trials, corridor) and trials.learn() > (best.fit if best else 0):
                best, last_try = trials, last_try or self.tries + MORE_TRIES
                if best.fit == 1:
                    break
            yield None
        return best and self._refined(best)

    def forms(self, program: Program, source: str | None = None) -> Iterator[Guess]:
        if form := self.wishes.form:
            form = replace(
                form, ends=self.wishes.ends, file=ARGUMENT if program.names_its_file else form.file
            )
            yield from ((InputFeed(program, form), corridor) for corridor in (0, 1))
            return
        plainest = InputFeed(program, self.wishes.plainest(ARGUMENT if program.names_its_file else ""))
        if not self.wishes.ends:
            yield plainest, 0
        prompts = (
            [stream[:BEGINNING] for stream in (self.first[1].output, self.first[1].errors)]
            if self.first
            else []
        )
        mentions = "\n".join([*prompts, source or _text_of(program.command)])
        files = [ARGUMENT] if program.names_its_file else self._files_opened(program, mentions)
        channels = dict.fromkeys(files, 0) | (
            {} if program.names_its_file else {"": OTHER_CHANNEL * bool(files)}
        )
        ranked = [
            (
                rarity + more + SECOND_PROBE * corridor,
                replace(form, file=file, ends=self.wishes.ends),
                corridor,
            )
            for rarity, form in guesses.likely_forms(mentions)
            if self.wishes.allow(form)
            for file, more in channels.items()
            for corridor in (0, 1)
        ]
        ranked.sort(key=lambda guess: guess[0])
        yield from ((InputFeed(program, form), corridor) for _, form, corridor in ranked)

    def meanings(self, builder: Builder, arrays: list[Array]) -> Iterator[Guess]:
        program, code = (
            ArrayProgram(builder, arrays),
            without_comments(builder.source, builder.language == "Python"),
        )
        meanings = [
            meaning
            for meaning in likely_meanings(code, arrays[0], self.wishes.ends)
            if self.wishes.wall in (None, meaning.wall.strip("'\""))
        ]
        asks = re.search(r"scanf|\bcin\b|\binput\(|\bScanner\b", code)
        for group in (meanings[:4], meanings[4:]):
            yield from ((ArrayFeed(program, meaning), corridor) for corridor in (0, 1) for meaning in group)
            for meaning in group[:4] if asks else ():
                ring = "yes" if meaning.ring else "no"
                typed = [Form(layout, ring=ring, from_=origin) for layout in TYPED_ENDS for origin in "01"]
                yield from ((ArrayFeed(program, meaning, form), 0) for form in typed)

    def _files_opened(self, program: Program, mentions: str) -> list[str]:
        """Those whose absence makes a difference to it."""

        maze = Form().text(probes(Shape()).corridors[0])

        def outcome(file: str, text: str | None) -> tuple[str, str]:
            # With no input at all, a program that reads it would do just anything.
            execution = program.run(Form(file=file), text, self.trials.timeout / 2, keys=maze)
            return execution.output[:BEGINNING], execution.errors[:BEGINNING]

        typed = [TYPED] if OPENS_FILES.search(mentions) else []
        return [
            file
            for file in (ARGUMENT, *typed, *guesses.file_names(mentions))
            if outcome(file, maze) != (missing := outcome(file, None)) and outcome(file, None) == missing
        ]

    def _may_fit(self, trials: Trials, corridor: int) -> bool:
        corridors = trials.probes.corridors
        if len(corridors) <= corridor:
            return False
        execution = trials.probe(corridors[corridor], hurry=self.tries > 1)
        if not self.first:
            self.first = trials.feed.text(corridors[corridor]), execution
            if execution.status and (cause := NEVER_RAN.search(execution.errors)):
                raise cannot_start(cause[0].strip())
        return trials.is_promising(corridors[corridor])

    def _refined(self, trials: Trials) -> Trials:
        """Settles what the probes, being square and from corner to corner, could not show."""
        if self.wishes.form or not isinstance(feed := trials.feed, InputFeed):
            return trials
        layout, wall = feed.form.layout, feed.form.wall
        changes = [{"layout": layout + lines} for lines in LAST_LINES if trials.overruns]
        if feed.form.marks and layout.endswith("/ maze"):  # it may take the size for a row of cells
            changes.append({"layout": "maze"})
        if "maze / start" in layout and feed.form.from_ == "0":  # or the entrance for its last line
            changes.append({"layout": layout.partition(" / start")[0] + " / 0 0"})
        if wall != "#" and not wall.isdigit():  # or all but floor for a wall, and draw its route with ours
            changes.append({"wall": "#"})
        for change in changes:
            other = trials.through(feed.but(**change))
            if other.learn() >= trials.fit and not other.overruns:
                trials, feed = other, feed.but(**change)
        if feed.shape.size and not feed.form.ends:
            side = 6 if feed.shape.size[0] == 5 else 5
            if trials.passes(feed.but(size=""), Shape((side, side))):
                feed = feed.but(size="")
        alike = [InputFeed(feed.program, form) for form in look_alikes(feed.form)]
        if alike and not ASKS_ROWS_FIRST.search(trials.probe(trials.probes.corridors[0]).output):
            shape = lopsided(feed.shape)
            feed = max([feed, *alike], key=lambda other: trials.passes(other, shape))
        trials.feed = feed
        return trials


def _text_of(command: list[str]) -> str:
    """Of the script, class or executable that a command runs."""
    folders = [Path(), *(Path(word) for word in command[1:])]
    names = [
        *map(Path, command[1:]),
        *(folder / f"{word}.class" for folder in folders for word in command[1:]),
    ]
    for path in [*names, Path(command[0]), Path(f"{command[0]}.exe")]:
        with suppress(OSError, ValueError):
            if path.is_file() and path.stat().st_size < LARGEST_FILE:
                data = path.read_bytes()
                is_built = b"\0" in data and path.suffix != ".class"  # so that its quotes mean nothing
                text = b"\n".join(re.findall(rb"[\w ./%#\x80-\xff-]{5,}", data)) if is_built else data
                return text.decode(errors="replace")
    return ""
