"""Text as pictures, in the fonts that pygame_gui ships. Text is never parsed, so it stays text."""

import re
from bisect import bisect_left
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame

from ratmaze.i18n import one_line

KOREAN = ("\uac00", "\ud7af")
BEYOND_NOTO_SANS, BEYOND_FIRA_CODE = "\u2190", "\u2e80"  # where arrows begin, and where Chinese does
# Latin breaks at spaces; Chinese anywhere, except before its punctuation.
UNBREAKABLE = re.compile(r"(?:\(\d+, )?[!-\u04ff“”’…]{1,24}[，。：；？！、）]? *|\S[，。：；？！、）”]* *|\s")
LONGEST = 400  # characters: more than fits any window


class Style(NamedTuple):
    size: float
    bold: bool = False
    mono: bool = False


HEADING = Style(11.5, bold=True)
SMALL = Style(12.5)
BODY = Style(14)
STRONG = Style(14.5, bold=True)
TITLE = Style(18, bold=True)
FIGURE = Style(23, bold=True)
CODE = Style(13.5, mono=True)
KEY = Style(11.5)


def font_path(name: str) -> str:
    """Found without importing pygame_gui, which is slow and needed only for text fields."""
    package = find_spec("pygame_gui")
    assert package and package.origin, "pygame_gui is a dependency"
    return str(Path(package.origin).parent / "data" / name)


@lru_cache(64)
def _font(name: str, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font_path(name), max(1, size))


def _font_for(text: str, style: Style, scale: float) -> pygame.Font:
    weight, size = "Bold" if style.bold else "Regular", round(style.size * scale)
    highest = max(text, default="")
    if KOREAN[0] <= highest <= KOREAN[1]:
        return _font(f"NotoSansKR-{weight}.ttf", size)
    if highest >= (BEYOND_FIRA_CODE if style.mono else BEYOND_NOTO_SANS):
        return _font(f"NotoSansSC-{weight}.otf", size)
    if style.mono:
        return _font("FiraCode-Regular.ttf", size)
    return _font(f"NotoSans-{weight}.ttf", size)


def _showable(text: str) -> str:
    return text[:LONGEST] if text.isprintable() else one_line(text[:LONGEST])


@lru_cache(2048)
def width_of(text: str, style: Style, scale: float) -> int:
    return _font_for(text, style, scale).size(_showable(text))[0]


@lru_cache(1024)
def render(text: str, style: Style, scale: float, colour: str) -> tuple[pygame.Surface, int]:
    """The picture, and how far below its top the middle of the capitals lies."""
    font = _font_for(text, style, scale)
    middle = font.get_ascent() - round(0.36 * style.size * scale)
    try:
        return font.render(_showable(text), True, colour), middle
    except pygame.error:  # the text has no width, as with a lone accent
        return pygame.Surface((0, 0)), middle


@lru_cache(512)
def shorten(text: str, style: Style, scale: float, width: int) -> str:
    if width_of(text, style, scale) <= width:
        return text
    lengths = range(1, min(len(text), LONGEST))
    fitting = bisect_left(
        lengths, True, key=lambda length: width_of(text[:length] + "…", style, scale) > width
    )
    return text[:fitting].rstrip() + "…"


@lru_cache(256)
def wrap(text: str, style: Style, scale: float, width: int) -> tuple[str, ...]:
    lines = [""]
    for piece in UNBREAKABLE.findall(text[: 2 * LONGEST]):
        if piece == "\n":
            lines.append("")
        elif lines[-1] and width_of((lines[-1] + piece).rstrip(), style, scale) > width:
            lines.append(piece)
        else:
            lines[-1] += piece
    return tuple(line.rstrip() for line in lines)
