"""Picking one maze from a file of drawings or wall codes, and checking the lines around it."""

from ratmaze.files.readers import wall_codes, wall_drawings
from ratmaze.files.readers.blocks import Block
from ratmaze.files.readers.faults import Unclear, chosen_maze, unclear_numbers
from ratmaze.files.readers.lines import MOST_LINES, RULE, Line, SortedLines, between
from ratmaze.files.readers.numbers import is_number_line, take_size
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import tr

FORMS = (  # how to find a file's mazes, and how to read one
    (wall_drawings.find_fences, wall_drawings.read_fences),
    (wall_drawings.find_underscores, wall_drawings.read_underscores),
    (wall_drawings.find_boxes, wall_drawings.read_boxes),
    (wall_codes.find_codes, wall_codes.read_codes),
)


def read_walls(found: SortedLines, number: int, as_tiles: bool) -> SymbolGrid | None:
    """Once a person names the wall's symbols, each character is a tile, except in +--+ art."""
    for find, read in FORMS[:1] if as_tiles else FORMS:
        if blocks := find(found):
            index = 0 if found.arrays else chosen_maze(range(len(blocks)), number)
            grid = read(blocks[index])
            grid.header, grid.maze_count = found.header, found.arrays or len(blocks)
            grid.is_one_block = len(blocks) > 1
            _check_numbers(grid, _numbers_beside(found, blocks, index))
            if read is not wall_drawings.read_fences and grid.rows[-1].count(" ") > 2:
                cause = tr("the bottom wall has several gaps, so the maze may be cut short")
                grid.doubts.append(Unclear(cause, grid.lines[-1]))
            return grid
    return None


def _numbers_beside(found: SortedLines, blocks: list[Block], index: int) -> list[Line]:
    """The number lines that go with one block. Only the blocks are left as the file's rows."""
    taken = {id(line) for block in blocks for line in block}
    others = [line for line in found.rows if id(line) not in taken and not RULE.fullmatch(line.text)]
    found.rows = [line for block in blocks for line in block]
    found.prose = [line for line in found.prose if id(line) not in taken]
    for line in others:
        if wall_codes.ROUTE.fullmatch(line.text):
            continue
        if not is_number_line(line) or any(between(block, [line]) for block in blocks):
            raise wall_drawings.misfit(line)
    first = blocks[index - 1][-1].number if index else 0
    last = blocks[index][0].number if index + 1 < len(blocks) else MOST_LINES
    return [line for line in others if first < line.number <= last and is_number_line(line)]


def _check_numbers(grid: SymbolGrid, lines: list[Line]) -> None:
    """One line above is the size, in cells or in tiles. The count of the mazes may come before it."""
    if lines and grid.maze_count > 1 and lines[0].numbers() == [grid.maze_count]:
        lines = lines[1:]
    if len(lines) == 1 and lines[0].number < grid.lines[0] and len(lines[0].numbers()) <= 2:
        take_size(grid, lines[0])
    elif lines:
        grid.doubts.append(unclear_numbers(lines[0].number))
