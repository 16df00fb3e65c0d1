"""The Moving AI benchmark maps, which announce themselves."""

import re

from ratmaze.files.readers.faults import Malformed, Unclear
from ratmaze.files.readers.lines import split_lines
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr
from ratmaze.maze.sizes import check_size

MOVING_AI = re.compile(r"\s*type octile\s+height (\d{1,9})\s+width (\d{1,9})\s+map\s")


def moving_ai(text: str) -> SymbolGrid | None:
    if not (head := MOVING_AI.match(text)):
        return None
    rows, cols = int(head[1]), int(head[2])
    check_size(rows, cols)
    lines = [line for line in split_lines(text) if line.text.strip()][4:]
    wrong = next((line.number for line in lines if len(line.text.strip()) != cols), None)
    if wrong or len(lines) != rows:
        raise Malformed(tr("the grid is not the {size} that the header gives", size=f"{rows}x{cols}"), wrong)
    return SymbolGrid(
        [line.text.strip() for line in lines],
        [line.number for line in lines],
        notes=[tr("a Moving AI map")],
        walls="@OTW",
        doubts=[Unclear(tr("a Moving AI map names no entrance or exit"))],
    )
