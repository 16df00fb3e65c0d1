"""Text to packs. It is taken whole or not at all."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from ratmaze.files.readers.choices import Choices
from ratmaze.files.readers.faults import Malformed, unknown_version
from ratmaze.files.readers.strict import HEAD, read_strict
from ratmaze.i18n import Problem, one_line, tr
from ratmaze.maze.level import Level
from ratmaze.maze.pack import LONGEST_NAME, MOST_GHOSTS, MOST_LEVELS, PACK_FORMAT, Pack, PackedLevel

SIGNATURE = re.compile(r"(?i)format *[:：] *(ratmaze +pack\b[^\r\n]*)")
NAME = re.compile(r"(?im)^[ \t]*pack *[:：](.*)")
MARK = re.compile(r"(?m)^[ \t]*=== *(\w*)")
LEVEL = re.compile(r" *(\d{1,9}) of (\d{1,9}), *(\d{1,9})x(\d{1,9})\s*")


class Section(NamedTuple):
    kind: str  # the word after ===
    text: str  # from that word to the next ===
    line: int


def is_pack(text: str) -> bool:
    """After other words the signature may be a level's title, so a pack's first mark must follow it."""
    head = text[:HEAD].replace("\r", "\n").replace("\xa0", " ")
    return any(
        not head[: found.start()].rpartition("\n")[2].strip(" \t\ufeff") or MARK.search(head, found.end())
        for found in SIGNATURE.finditer(head)
    )


def parse_packs(text: str) -> list[Pack]:
    """Words before, between and after the packs do no harm, but a level outside any pack is a fault."""
    sections = _sections(text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " "))
    packs, outside = [], next(sections)
    for section in sections:
        if _is_head(outside) or LEVEL.fullmatch(section.text.partition("\n")[0]):
            name = _name(outside)
            levels, section = _levels(chain([section], sections))
            packs.append(Pack(name, levels))
        outside = section
    if not packs or _is_head(outside):
        _name(outside)
        raise Malformed(tr("it is cut short, so ask for it again"))
    return packs


def _sections(text: str) -> Iterator[Section]:
    """The first is what stands before any mark."""
    kind, start, line = "", 0, 1
    for mark in MARK.finditer(text):
        yield Section(kind, text[start : mark.start()], line)
        line += text.count("\n", start, mark.end())
        kind, start = mark[1], mark.end()
    yield Section(kind, text[start:], line)


def _is_head(section: Section) -> bool:
    return bool(SIGNATURE.search(section.text) and NAME.search(section.text))


def _name(head: Section) -> str:
    """The signature is the last above the name, since words before it, or the name, may mention one."""
    names = [found.start() for found in NAME.finditer(head.text)]
    if not (signatures := list(SIGNATURE.finditer(head.text, 0, max(names, default=len(head.text))))):
        raise Malformed(tr("the line “{line}” is missing", line=f"format: {PACK_FORMAT}"), head.line)
    given, start = signatures[-1][1].strip(), signatures[-1].start()
    line = head.line + head.text.count("\n", 0, start)
    if given.lower().split() != PACK_FORMAT.split():
        raise unknown_version(PACK_FORMAT, given, line)
    found = NAME.search(head.text, start, start + HEAD)
    if not (name := one_line(found[1])[:LONGEST_NAME].strip() if found else ""):
        raise Malformed(tr("the line “{line}” is missing", line="pack: …"), line + 1)
    return name


def _levels(sections: Iterator[Section]) -> tuple[tuple[PackedLevel, ...], Section]:
    """And the section that ends them."""
    parts: list[tuple[Section, list[str]]] = []
    for section in sections:
        if section.kind == "level":
            if len(parts) == MOST_LEVELS:
                raise Malformed(tr("a pack holds at most {most} levels", most=MOST_LEVELS), section.line)
            parts.append((section, []))
        elif section.kind == "ghost" and parts and len(parts[-1][1]) < MOST_GHOSTS:
            parts[-1][1].append(section.text.strip())
        elif section.kind == "end" and parts:
            levels = tuple(
                PackedLevel(_level(part, number, len(parts)), tuple(ghosts))
                for number, (part, ghosts) in enumerate(parts, 1)
            )
            return levels, section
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
