"""The common case: rows of symbols, with perhaps a size and two ends in number lines above them."""

import re
from collections import Counter
from itertools import takewhile

from ratmaze.files.formats.lines import SEPARATORS, Line, Sorted, word_in
from ratmaze.files.formats.sheet import FIRST_STAND_IN, Malformed, Sheet
from ratmaze.maze import Cell
from ratmaze.words import tr

NUMBER_LINE = re.compile(r"[\s,;(\[]*\d{1,9}(?:(?:[\s,;()\[\]]+|\s*[x×*]\s*)\d{1,9}){0,3}[\s,;)\]]*")
DECIMAL = re.compile(r"[01](\.0*|(\.0*)?[eE]\+?0+)")  # as NumPy and spreadsheets write 0 and 1
SHORT_TOKEN = re.compile(rf".|-?\d{{1,3}}|{DECIMAL.pattern}")
EMPTY_CELL = re.compile(r"[^\s,;]\s*([,;])\s*\1[\s,;]*[^\s,;]")
NAMES_AN_END = re.compile(r"(?i)(\b(start|entrance|entry|exit|end|goal)\b|[起终]点|[入出]口)\W*\d+\W+\d")
START_MARKERS = "SsAaPMme2"
SAMPLE = 60  # rows that are enough to tell how a file separates its cells


def read_matrix(found: Sorted) -> Sheet:
    if not found.rows:
        raise Malformed(tr("it holds no rows of a maze") if found.prose else tr("it is empty"))
    above = _number_lines(found.rows)
    body = found.rows[len(above) :]
    below = _number_lines(body[::-1])[::-1]
    body = body[: len(body) - len(below)]
    notes = []
    blocks = _blocks(body)
    if _several_mazes(blocks):
        body, below = blocks[0], []
        notes.append(tr("the first of {count} mazes", count=len(blocks)))
    elif len(blocks) > 1:
        notes.append(tr("blank lines between the rows skipped"))

    long_symbols: list[str] = []
    if _has_tokens(body):
        rows = [_packed(line, long_symbols) for line in body]
    else:
        body, rows = _characters(body, found.spaces)
    _check_rows(body, rows, found.prose)
    sheet = Sheet(rows, [line.number for line in body], long_symbols, found.header, notes)
    _apply_numbers(sheet, above, found.declared)
    for line in found.prose + below:
        if line in below or NAMES_AN_END.search(line.text):
            cause = tr("this line may name the ends, but not how it counts rows and columns")
            sheet.doubt = Malformed(cause, line.number)
    return sheet


def _numbers(line: Line) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", line.text)]


def _number_lines(lines: list[Line]) -> list[Line]:
    """Up to three leading lines of a few numbers that cannot be rows of the grid that follows."""
    model = lines[min(3, len(lines) - 1)].tokens()

    def stands_apart(line: Line) -> bool:
        if len(line.text) > 200 or not NUMBER_LINE.fullmatch(line.text):
            return False
        tokens = line.tokens()
        if len(tokens) != len(model):
            return True
        if len(tokens) == 1:
            return len(tokens[0]) != len(model[0])
        if min(_numbers(line)) < 2:
            return False
        return not any(set(tokens) & set(other.tokens()) for other in lines[1:SAMPLE] if other is not line)

    apart = list(takewhile(stands_apart, lines[: min(3, len(lines) - 1)]))
    # Nothing but 0s and 1s is a row that is too short, and must be reported as one.
    tokens = [token for line in apart for token in line.tokens()]
    short_rows = all(token in "01" or (len(token) > 2 and not token.strip("01")) for token in tokens)
    return [] if short_rows else apart


def _blocks(lines: list[Line]) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in lines:
        if line.after_gap or not blocks:
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def _several_mazes(blocks: list[list[Line]]) -> bool:
    if len(blocks) < 2 or min(map(len, blocks)) < 2:
        return False
    if all(any(set(line.unusual) & set(START_MARKERS) for line in block) for block in blocks):
        return True

    def width(block: list[Line]) -> int:
        measure = Line.tokens if _has_tokens(block) else lambda line: line.text.rstrip(SEPARATORS)
        return max(len(measure(line)) for line in block[:SAMPLE])

    return len(set(map(width, blocks))) > 1


def _has_tokens(lines: list[Line]) -> bool:
    """Whether separators part the cells, as opposed to each character being one."""
    sample = [line.tokens() for line in lines[:SAMPLE]]
    short = [row for row in sample if len(row) > 1 and all(map(SHORT_TOKEN.fullmatch, set(row)))]
    symbols = {token for row in short for token in row}
    if not short or (len(symbols) == 1 and not symbols <= {"0", "1"} and len(short) < len(sample)):
        return False  # `# # #` in a drawing is walls with floor between them
    alike = Counter(map(len, short)).most_common(1)[0][1]
    return 2 * alike >= len(sample) or len(short) == len(sample)


def _packed(line: Line, long_symbols: list[str]) -> str:
    """A row of tokens as one character a cell."""
    if line.text[1::2].count(" ") == len(line.text) // 2 and not line.unusual:
        row = line.text[::2]  # the textbook's own form needs no splitting
        if row.count("0") + row.count("1") == len(row):
            return row
    if (",," in line.text or ";;" in line.text) and EMPTY_CELL.search(line.text):
        raise Malformed(tr("a cell of this row is empty"), line.number)
    tokens = line.tokens()
    if len(row := "".join(tokens)) == len(tokens):
        return row
    stand_ins = {}
    for token in dict.fromkeys(tokens):
        if not SHORT_TOKEN.fullmatch(token):
            raise Malformed(tr("“{word}” does not belong in a maze", word=token[:20]), line.number)
        if len(token) == 1 or DECIMAL.fullmatch(token):
            stand_ins[token] = token[0]
            continue
        if token not in long_symbols:
            long_symbols.append(token)
        stand_ins[token] = chr(FIRST_STAND_IN + long_symbols.index(token))
    return "".join(map(stand_ins.__getitem__, tokens))


def _characters(lines: list[Line], spaces: list[Line]) -> tuple[list[Line], list[str]]:
    """One character a cell. Editors strip spaces from the right, so a floor of spaces is padded back."""
    rows = [line.text.rstrip(SEPARATORS) for line in lines]
    cores = [row.lstrip(SEPARATORS) for row in rows]
    same_indent = len({len(row) - len(core) for row, core in zip(rows, cores, strict=True)}) == 1
    if not any(" " in core for core in cores) and (same_indent or all(map(str.isalnum, cores))):
        return lines, cores
    width = max(map(len, rows))
    floors = [line for line in spaces if line.text == " " * width and lines[0].number < line.number]
    lines = sorted(
        lines + [line for line in floors if line.number < lines[-1].number], key=lambda x: x.number
    )
    return lines, [line.text.rstrip(SEPARATORS).ljust(width) for line in lines]


def _check_rows(lines: list[Line], rows: list[str], prose: list[Line]) -> None:
    width = Counter(map(len, rows)).most_common(1)[0][0]
    tiles = set(rows[0] + rows[len(rows) // 2] + rows[-1]) - {" "}
    for line in prose:
        inside = lines[0].number < line.number < lines[-1].number
        beside = line.number in (lines[0].number - 1, lines[-1].number + 1)
        tile_count = sum(char in tiles for char in line.text)
        # A row with a word in it is a damaged row. Dropping it as a title would change the maze.
        if inside or (beside and 2 * tile_count >= width and _begins_or_ends_with(line, tiles)):
            word = word_in(line) or line.text.strip()
            raise Malformed(tr("“{word}” does not belong in a maze", word=word[:20]), line.number)
    for line, row in zip(lines, rows, strict=True):
        if len(row) != width:
            cause = tr(
                "the rows are {width} cells wide, but this one is {count}", width=width, count=len(row)
            )
            raise Malformed(cause, line.number)


def _begins_or_ends_with(line: Line, tiles: set[str]) -> bool:
    tokens = line.tokens()
    if len(tokens) == 1:
        return tokens[0][0] in tiles or tokens[0][-1] in tiles
    return set(tokens[0]) <= tiles or all(set(token) <= tiles for token in tokens[1:])


def _apply_numbers(sheet: Sheet, above: list[Line], declared: Line | None) -> None:
    """One line is the size, in either order; two are the ends, counted from 0; three are both."""
    numbers = [_numbers(line) for line in above]
    sized = len(above) in (1, 3) and len(numbers[0]) <= 2
    for line in filter(None, (above[0] if sized else None, declared)):
        stated = _numbers(line)
        if sorted((stated[0], stated[-1])) != sorted(sheet.size):
            cause = tr(
                "the size is given as {stated}, but the grid is {actual}",
                stated=f"{stated[0]}x{stated[-1]}",
                actual="{}x{}".format(*sheet.size),
            )
            raise Malformed(cause, line.number)
    if sized:
        sheet.notes.append(tr("line {line} is the size", line=above[0].number))
    ends = numbers[sized:]
    if [len(end) for end in ends] == [2, 2]:
        start, exit = (Cell(row + 1, col + 1) for row, col in ends)
        sheet.ends = start, exit
    elif ends:
        sheet.doubt = Malformed(tr("it is unclear what these numbers mean"), above[sized].number)
