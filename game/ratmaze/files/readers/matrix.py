"""The common case: rows of symbols, with or without separators between them."""

import re
import unicodedata
from collections import Counter
from os.path import commonprefix

from ratmaze.files.readers import numbers, statements
from ratmaze.files.readers.blocks import Mazes, part_mazes
from ratmaze.files.readers.faults import ChoiceKind, Malformed, Unclear, chosen_maze, stray, wrong_width
from ratmaze.files.readers.lines import SAMPLE, SEPARATORS, Line, SortedLines, between, merged
from ratmaze.files.readers.symbol_grid import (
    FIRST_STAND_IN,
    FLOOR_SYMBOLS,
    MARKER_LETTERS,
    WALL_SYMBOLS,
    SymbolGrid,
)
from ratmaze.i18n import tr

DECIMAL = re.compile(r"[01](\.0*|(\.0*)?[eE]\+?0+)")  # 1.0 and 0.00E+00, as NumPy and spreadsheets write
SHORT_TOKEN = re.compile(rf".|-?\d{{1,3}}|{DECIMAL.pattern}")
EMPTY_CELL = re.compile(r"[^\s,;]\s*([,;])\s*\1[\s,;]*[^\s,;]")  # 1,,1

WRITTEN_FLOOR = re.compile(rf"(?<![\w.+])[{FLOOR_SYMBOLS.replace(' ', '')}]")  # not the 0 of 1.0
DOUBLED_BLOCKS = re.compile(r"(?:██|  |[A-Za-z] | [A-Za-z])++")
PAIR = re.compile("..")


def read_matrix(found: SortedLines, number: int) -> SymbolGrid:
    if numbers.begins_with_column_numbers(found.rows):
        found.prose.insert(0, found.rows.pop(0))
    if not found.rows:
        has_text = found.prose or found.comments or any(line.text.strip() for line in found.blanks)
        raise Malformed(tr("it holds no rows of a maze") if has_text else tr("it is empty"))
    lettered = _rows_with_letters(found)
    found.rows = merged(found.rows, lettered)
    found.prose = [line for line in found.prose if line not in lettered] if lettered else found.prose
    cases = [found.rows] if found.arrays else numbers.split_cases(found.rows)
    above, body, below = numbers.split_off_numbers(chosen_maze(cases, number) if cases[1:] else found.rows)
    filled = None if found.arrays else with_blank_cells_filled(body, found)
    mazes = Mazes([body := filled or body])
    if not found.arrays and len(cases) == 1:
        sizes = [statements.stated_size(found.prose + found.comments), *map(Line.numbers, above[:1])]
        mazes = part_mazes(body, found, _width, _floor_is_space(body), sizes)
        body = chosen_maze(mazes.blocks, number)
        below = below if body is mazes.blocks[-1] else []
        if number > 1:  # to ask for a later maze is to say that they are several
            mazes.doubts, above = [], above if len(above) > 1 else []
    if filled:
        mazes.notes.append(tr("blank cells are floor"))
    for line in between(body, lettered)[:1]:
        cause = tr("“{word}” may be a word, or cells side by side", word=(line.word() or line.text)[:20])
        mazes.doubts.append(Unclear(cause, line.number, ChoiceKind.WALLS))

    for line in body:
        if (",," in line.text or ";;" in line.text) and EMPTY_CELL.search(line.text):
            raise Malformed(tr("a cell of this row is empty; write 0 for an open cell"), line.number)
    long_symbols: list[str] = []
    rows = [_packed(line, long_symbols) for line in body] if _has_tokens(body) else _characters(body)
    _check_rows(body, rows, [] if found.arrays else found.prose)

    symbol_grid = SymbolGrid(
        rows,
        [line.number for line in body],
        long_symbols,
        found.header,
        mazes.notes,
        doubts=mazes.doubts,
        maze_count=max(found.arrays, len(cases), len(mazes.blocks)),
        is_one_block=len(mazes.blocks) > 1,
    )
    symbol_grid.is_spaced = all(line.text.strip()[1::2] == " " * (len(rows[0]) - 1) for line in body[:SAMPLE])
    symbol_grid.is_spaced &= not found.arrays
    symbol_grid.has_wall_line = found.has_wall_line
    numbers.apply_numbers(symbol_grid, above, below)
    return symbol_grid


def _rows_with_letters(found: SortedLines) -> list[Line]:
    """Lines such as 1P0MC01, which were taken for words but are as wide as the rows and end as they do."""
    first, last = found.rows[0], found.rows[-1]
    edges = {first.text.strip()[0], last.text.strip()[-1]}
    return [
        line
        for line in between(found.rows, found.prose)
        if len(text := line.text.strip()) == len(last.text.strip())
        and {text[0], text[-1]} <= edges
        and len(last.tokens()[0]) > 1
        and not re.search("[a-z]{3}|[\u4e00-\u9fff]", text)
    ]


def _width(lines: list[Line]) -> int:
    measure = Line.tokens if _has_tokens(lines) else lambda line: line.text.rstrip(SEPARATORS)
    return max(len(measure(line)) for line in lines[:SAMPLE])


def _floor_is_space(lines: list[Line]) -> bool:
    """Spaces stand among the cells, or there is nothing but walls and markers."""
    cores = [line.text.strip(SEPARATORS) for line in lines[:SAMPLE]]
    if _has_tokens(lines) or all(map(str.isdecimal, cores)):
        return False
    repeated = [symbol for symbol, count in Counter("".join(cores)).items() if count > 1]
    return any(" " in core for core in cores) or (len(repeated) == 1 and repeated[0] in WALL_SYMBOLS)


def _has_tokens(lines: list[Line]) -> bool:
    """Whether separators part the cells, as opposed to each character being one."""
    sample = [line.tokens() for line in lines[:SAMPLE]]
    short = [row for row in sample if len(row) > 1 and all(map(SHORT_TOKEN.fullmatch, set(row)))]
    symbols = {token for row in short for token in row}
    if not short or (len(symbols) == 1 and not symbols <= {"0", "1"} and len(short) < len(sample)):
        return False  # `# # #` in a drawing is walls with floor between them
    if _only_spaces_can_be_floor(lines[:SAMPLE]):
        return False
    alike = Counter(map(len, short)).most_common(1)[0][1]
    return 2 * alike >= len(sample) or len(short) == len(sample)


def _only_spaces_can_be_floor(lines: list[Line]) -> bool:
    """The rows hold nothing else but markers and one kind of wall."""
    if len(lines) == 1 and len(lines[0].text.strip()) == len("E S"):  # as we save a maze of two cells
        return False
    counts = Counter("".join(line.text for line in lines).replace(" ", ""))
    others = [symbol for symbol, count in counts.items() if count > 1 or symbol not in MARKER_LETTERS]
    return len(others) <= 1 and set(others) <= set(WALL_SYMBOLS)


def _packed(line: Line, long_symbols: list[str]) -> str:
    """A row of tokens as one character a cell."""
    if line.text[1::2].count(" ") == len(line.text) // 2 and not line.unusual:
        row = line.text[::2]  # the textbook's own form needs no splitting
        if row.count("0") + row.count("1") == len(row):
            return row
    tokens = line.tokens()
    if len(row := "".join(tokens)) == len(tokens):
        return row
    stand_ins = {}
    for token in dict.fromkeys(tokens):
        if not SHORT_TOKEN.fullmatch(token):
            raise stray(token, line.number)
        if len(token) == 1 or DECIMAL.fullmatch(token):
            stand_ins[token] = token[0]
            continue
        if token not in long_symbols:
            long_symbols.append(token)
        stand_ins[token] = chr(FIRST_STAND_IN + long_symbols.index(token))
    return "".join(map(stand_ins.__getitem__, tokens))


def _characters(lines: list[Line]) -> list[str]:
    """One character a cell. Editors strip spaces from the right, so a floor of spaces is padded back."""
    cores = [line.text.strip(SEPARATORS) for line in lines]
    if all(core.isalnum() for core in cores):
        return cores
    # An indent that all the rows share is not floor, or it would be a way round the outside.
    rows = [line.text.rstrip(SEPARATORS).replace('"', " ") for line in lines]
    margins = [row[: len(row) - len(row.lstrip(" \t"))] for row in rows if row]
    indent = len(commonprefix(margins))  # noqa: RUF071 - they are no paths
    rows = with_wide_floor_halved([row[indent:] for row in rows])
    width = max(map(len, rows)) if any(" " in row or not row for row in rows) else 0
    return [row.ljust(width) for row in rows]


def _check_rows(lines: list[Line], rows: list[str], prose: list[Line]) -> None:
    width = Counter(map(len, rows)).most_common(1)[0][0]
    tiles = set(rows[0] + rows[len(rows) // 2] + rows[-1]) - {" "}
    for line in prose:
        inside = lines[0].number < line.number < lines[-1].number
        beside = line.number in (lines[0].number - 1, lines[-1].number + 1)
        if inside or (beside and _is_damaged_row(line, tiles, width)):
            raise stray(line.word() or line.text.strip(), line.number)
    for line, row in zip(lines, rows, strict=True):
        if len(row) != width:
            raise wrong_width(width, len(row), line.number)


def _is_damaged_row(line: Line, tiles: set[str], width: int) -> bool:
    """A row with a word in it. Setting it aside as a title would change the maze."""
    if statements.NAMES_AN_END.search(line.text) or not any(map(str.isalpha, line.text)):
        return False
    tokens = line.tokens()
    in_place = sum(len(token) for token in tokens if set(token) <= tiles)
    if len(tokens) == 1:
        mostly_tiles = 2 * sum(char in tiles for char in tokens[0]) >= width
        return (mostly_tiles or len(tokens[0]) == width) and bool({tokens[0][0], tokens[0][-1]} & tiles)
    return in_place >= max(2, width - 1) or (2 * in_place >= width and set(tokens[0]) <= tiles)


def with_blank_cells_filled(rows: list[Line], found: SortedLines) -> list[Line] | None:
    """A spreadsheet's blank cells are floor if nothing else is. Blank margins are left out."""
    comma = next((mark for mark in ",;\t" if mark in rows[0].text), "")
    count = rows[0].text.count(comma)
    if not comma or any(WRITTEN_FLOOR.search(row.text) or row.text.count(comma) != count for row in rows):
        return None
    left = min(row.text[: -len(row.text.lstrip(SEPARATORS))].count(comma) for row in rows)
    right = min(row.text[len(row.text.rstrip(SEPARATORS)) :].count(comma) for row in rows)
    empty = [line for line in between(rows, found.blanks) if line.text.count(comma) == count]
    filled = []
    for row in merged(rows, empty):
        cells = row.text.split(comma)[left : count + 1 - right]
        filled.append(Line(row.number, " ".join([cell.strip(SEPARATORS) or "0" for cell in cells])))
    return filled if any(WRITTEN_FLOOR.search(row.text) for row in filled) else None


def with_wide_floor_halved(rows: list[str]) -> list[str]:
    """Beside squares that print two columns wide, two spaces are one cell, if that lines the rows up.

    A terminal's square is two narrow blocks, so those are one cell too.
    """
    if all("█" in row for row in rows) and all(map(DOUBLED_BLOCKS.fullmatch, rows)):
        return [PAIR.sub(lambda pair: pair[0].strip()[:1] or " ", row) for row in rows]
    if not any(unicodedata.east_asian_width(char) in ("W", "A") for char in set(rows[0])):
        return rows
    halved = []
    for row in rows:
        pairs = row.replace("  ", "\0")
        if pairs.count(" ") > len(re.findall("[!-~]", row)):  # only a narrow marker is padded with one
            return rows
        halved.append(pairs.replace(" ", "").replace("\0", " "))
    return halved if _full_rows(halved) > _full_rows(rows) else rows


def _full_rows(rows: list[str]) -> int:
    lengths = list(map(len, rows))
    return lengths.count(max(lengths))
