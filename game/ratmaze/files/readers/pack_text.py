"""Text to pack. It is taken whole or not at all."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ratmaze.files.readers.choices import Choices
from ratmaze.files.readers.faults import Malformed, unknown_version
from ratmaze.files.readers.strict import HEAD, read_strict
from ratmaze.i18n import Problem, one_line, tr
from ratmaze.maze.level import Level
from ratmaze.maze.pack import LONGEST_NAME, MOST_GHOSTS, MOST_LEVELS, PACK_FORMAT, Pack, PackedLevel

SIGNATURE = re.compile(r"(?im)(?:^|\r)[ \t\ufeff]*format *[:：] *(ratmaze +pack\b[^\r\n]*)")
NAME = re.compile(r"(?im)^[ \t]*pack *[:：](.*)")
MARK = re.compile(r"(?m)^[ \t]*=== *(\w*)")
LEVEL = re.compile(r" *(\d{1,9}) of (\d{1,9}), *(\d{1,9})x(\d{1,9})\s*")


class Section(NamedTuple):
    kind: str  # the word after ===
    text: str  # from that word to the next ===
    line: int


def is_pack(text: str) -> bool:
    return bool(SIGNATURE.search(text[:HEAD]))


def parse_pack(text: str) -> Pack:
    """Words before and after the pack do no harm."""
    sections = _sections(text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " "))
    return Pack(_name(next(sections)), _levels(sections))


def _sections(text: str) -> Iterator[Section]:
    """The first is the pack's own head."""
    if not (signature := SIGNATURE.search(text[:HEAD])):
        raise Malformed(tr("the line “{line}” is missing", line=f"format: {PACK_FORMAT}"))
    kind, start = "", signature.start(1)
    line = text.count("\n", 0, start) + 1
    for mark in MARK.finditer(text, start):
        yield Section(kind, text[start : mark.start()], line)
        line += text.count("\n", start, mark.end())
        kind, start = mark[1], mark.end()
    yield Section(kind, text[start:], line)


def _name(head: Section) -> str:
    given = head.text.partition("\n")[0].strip()
    if given.lower().split() != PACK_FORMAT.split():
        raise unknown_version(PACK_FORMAT, given, head.line)
    found = NAME.search(head.text[:HEAD])
    if not (name := one_line(found[1])[:LONGEST_NAME].strip() if found else ""):
        raise Malformed(tr("the line “{line}” is missing", line="pack: …"), head.line + 1)
    return name


def _levels(sections: Iterator[Section]) -> tuple[PackedLevel, ...]:
    parts: list[tuple[Section, list[str]]] = []
    for section in sections:
        if section.kind == "level":
            if len(parts) == MOST_LEVELS:
                raise Malformed(tr("a pack holds at most {most} levels", most=MOST_LEVELS), section.line)
            parts.append((section, []))
        elif section.kind == "ghost" and parts and len(parts[-1][1]) < MOST_GHOSTS:
            parts[-1][1].append(section.text.strip())
        elif section.kind == "end" and parts:
            return tuple(
                PackedLevel(_level(part, number, len(parts)), tuple(ghosts))
                for number, (part, ghosts) in enumerate(parts, 1)
            )
        else:
            raise Malformed(
                tr("“{mark}” does not belong here", mark=f"=== {section.kind[:20]}"), section.line
            )
    raise Malformed(tr("it is cut short, so ask for it again"))


def _level(section: Section, number: int, total: int) -> Level:
    title, _, text = section.text.partition("\n")
    stated = LEVEL.fullmatch(title)
    if not stated or (int(stated[1]), int(stated[2])) != (number, total):
        cause = tr("a level is missing, or this is not level {number} of {total}", number=number, total=total)
        raise Malformed(cause, section.line)
    try:
        level = read_strict(text, Choices())
    except Problem as problem:
        within = problem.line if isinstance(problem, Malformed) else None
        raise Malformed(str(problem), section.line + (within or 0)) from None
    if (level.maze.rows, level.maze.cols) != (int(stated[3]), int(stated[4])):
        size = f"{level.maze.rows}x{level.maze.cols}"
        raise Malformed(tr("this level is {size}, which is not its stated size", size=size), section.line)
    return level
