"""How large a maze may be, and sizes and cells as people type them."""

import re
import unicodedata

from ratmaze.i18n import Problem, tr

MAX_SIDE = 4096


def check_size(rows: int, cols: int) -> None:
    if min(rows, cols) < 1 or rows * cols < 2:
        raise Problem(tr("a maze needs at least two cells"))
    if max(rows, cols) > MAX_SIDE:
        raise too_large()


def too_large() -> Problem:
    return Problem(tr("a maze can have at most {limit} cells a side", limit=MAX_SIDE))


def parse_pair(text: str) -> tuple[int, int] | None:
    """Two numbers as people type them: 41x61, 3,4 or (3, 4), with any keyboard."""
    plain = unicodedata.normalize("NFKC", text).strip("() \t")
    found = re.fullmatch(r"(-?\d{1,9})(?:\s*[xX×*,;]\s*|\s+)(-?\d{1,9})", plain)
    return (int(found[1]), int(found[2])) if found else None


def parse_size(text: str) -> tuple[int, int]:
    size = parse_pair(text)
    if size is None:
        raise Problem(tr("write the size as rows x columns, such as 21x31"))
    check_size(*size)
    return size
