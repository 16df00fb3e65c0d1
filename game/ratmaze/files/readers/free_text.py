"""The first four stages of reading a maze that is not in our own format: from text to a grid of symbols."""

from ratmaze.files.readers.arrays import sort_json
from ratmaze.files.readers.classify import sort_lines
from ratmaze.files.readers.faults import Choices, chosen_maze
from ratmaze.files.readers.lines import merged
from ratmaze.files.readers.matrix import read_matrix
from ratmaze.files.readers.named_formats import read_named
from ratmaze.files.readers.statements import check_size_in_words, heed
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.files.readers.wall_forms import read_walls
from ratmaze.i18n import tr


def symbols_in(text: str, choices: Choices) -> SymbolGrid:
    number, as_tiles = choices.number or 1, choices.walls is not None
    if named := read_named(text, as_tiles):
        return chosen_maze([named], number)
    found = sort_json(text, number) or sort_lines(text, number)
    if found.arrays:
        chosen_maze(range(found.arrays), number)
    symbol_grid = read_walls(found, number, as_tiles) or read_matrix(found, number)
    if symbol_grid.maze_count > 1:
        symbol_grid.notes.insert(
            0, tr("maze {number} of {count}", number=number, count=symbol_grid.maze_count)
        )
    if number > 1:
        symbol_grid.header = {}  # it stands above the first
    words = merged(found.prose, found.comments)
    code = found.code + found.comments if found.arrays else []  # `#define` looks like a comment
    own_words = words
    if symbol_grid.is_one_block:
        before = max(
            (row.number for row in found.rows if number > 1 and row.number < symbol_grid.lines[0]), default=0
        )
        own_words = [line for line in words if before < line.number <= symbol_grid.lines[-1]]
    check_size_in_words(symbol_grid, own_words, code)
    heed(symbol_grid, words + found.code)
    if found.arrays and symbol_grid.lines[0]:
        symbol_grid.notes.append(tr("the array from line {line}", line=symbol_grid.lines[0]))
    elif found.arrays:
        symbol_grid.notes.append(tr("an array in JSON"))
    elif words:
        symbol_grid.notes.append(tr("text on line {line} set aside", line=words[0].number))
    return symbol_grid
