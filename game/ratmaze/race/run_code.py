"""A run as plain text that fits in a chat message.

A code is MARK, its version, the number of blocks, and the blocks: eight bytes each, in letters and digits.
The bytes are a checksum, then the bits of the rules, the name, the level and the moves.
"""

import re
import string
import struct
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from ratmaze.i18n import Problem, one_line, tr
from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.grid import Cell, Maze, check_size, record_key
from ratmaze.maze.level import Level
from ratmaze.maze.rules import check_limits
from ratmaze.maze.tiles import TILES
from ratmaze.race.replay import Replay
from ratmaze.race.run import REWIND, TICKS_PER_SECOND, Move, Way

MARK, VERSION = "RMZrun", "1"
DIGITS = string.digits + string.ascii_letters  # no chat app and no Markdown gives these a meaning
COUNT_DIGITS, BLOCK_DIGITS, BLOCK_BYTES = 3, 11, 8
LONGEST_NAME, LONGEST_TITLE = 20, 80  # characters
MOST_CELLS, MOST_MOVES, MOST_HOURS = 250_000, 20_000, 2

_SHAPE = struct.Struct(">6H")  # rows and columns, then those of each end
_NOT_CODE = re.compile(r"[^0-9A-Za-z]+")


@dataclass(frozen=True)
class RunCode:
    """What a code claims. Nothing in it is to be believed until `verify` has passed."""

    name: str
    fog: bool
    follow_corridors: bool
    replay: Replay
    fingerprint: bytes  # of its maze
    level: Level | None  # if the code carries it

    def is_for(self, maze: Maze) -> bool:
        return fingerprint(maze) == self.fingerprint

    def verify(self, maze: Maze) -> int:
        """The run's time in ticks. Raises a Problem with the reason if no player could have run it."""
        if not self.is_for(maze):
            raise refusal(tr("it is for another maze"))
        if flaw := self.replay.flaw(maze):
            raise refusal(flaw)
        return self.replay.ticks


def refusal(reason: str) -> Problem:
    return Problem(tr("This run code is refused: {reason}.", reason=reason))


def fingerprint(maze: Maze) -> bytes:
    return bytes.fromhex(record_key(maze, "")[1:13])


def clean_name(name: str) -> str:
    return one_line(name)[:LONGEST_NAME].strip()


def encode_run(
    name: str, level: Level, fog: bool, follow_corridors: bool, replay: Replay, include_maze: bool
) -> str:
    """Raises a Problem if the run or the maze is more than a code may hold."""
    _check_length(len(replay.moves), replay.ticks)
    bits = "".join(
        [
            f"{fog:d}{follow_corridors:d}{include_maze:d}",
            bytes_bits(clean_name(name).encode()),
            bytes_bits(_pack_level(level) if include_maze else fingerprint(level.maze)),
            number_bits(len(replay.moves)),
            *moves_bits(replay),
        ]
    )
    bits += "0" * (-(len(bits) + 32) % (8 * BLOCK_BYTES))
    body = int(bits, 2).to_bytes(len(bits) // 8)
    blocks = struct.iter_unpack(">Q", zlib.crc32(body).to_bytes(4) + body)
    words = [_spell(block, BLOCK_DIGITS) for (block,) in blocks]
    return MARK + VERSION + _spell(len(words), COUNT_DIGITS) + "".join(words)


def count_runs(text: str) -> int:
    """How many codes the text holds, good or bad."""
    return len(_candidates(text))


def find_run(text: str) -> RunCode | None:
    """The first whole code in the text, if it holds any. Raises a Problem if it holds only bad ones."""
    problems = []
    for candidate in _candidates(text):
        try:
            body = _checked_body(candidate)
        except Problem as problem:  # a reply may quote the beginning of a code, and then give its own
            problems.append(problem)
        else:
            return _read(body)
    if problems:
        raise problems[0]
    return None


def _candidates(text: str) -> list[str]:
    """A code states its own length, so line breaks and quoting are dropped and later words ignored."""
    return _NOT_CODE.sub("", text).split(MARK)[1:] if MARK[0] in text else []


def _spell(number: int, width: int) -> str:
    return "".join(DIGITS[number // len(DIGITS) ** place % len(DIGITS)] for place in reversed(range(width)))


def _value(word: str) -> int:
    number = 0
    for digit in word:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return number


def _checked_body(code: str) -> bytes:
    version, count, digits = code[:1], code[1 : 1 + COUNT_DIGITS], code[1 + COUNT_DIGITS :]
    if version.isdigit() and version > VERSION:
        raise refusal(tr("it is from a newer Ratmaze"))
    length = _value(count) * BLOCK_DIGITS
    if len(count) < COUNT_DIGITS or len(digits) < length:
        raise refusal(tr("it is cut short; copy the whole of it"))
    blocks = [_value(digits[start : start + BLOCK_DIGITS]) for start in range(0, length, BLOCK_DIGITS)]
    if version == VERSION and blocks and max(blocks) < 256**BLOCK_BYTES:
        data = b"".join(block.to_bytes(BLOCK_BYTES) for block in blocks)
        if zlib.crc32(data[4:]) == int.from_bytes(data[:4]):
            return data[4:]
    raise refusal(tr("it has been altered, or a part of it is missing"))


def _read(body: bytes) -> RunCode:
    bits = BitReader(body)
    try:
        fog, follow_corridors, has_maze = (bool(bits.take(1)) for _ in range(3))
        name, place, count = clean_name(bits.data().decode()), bits.data(), bits.number()
        _check_length(count, 0)
        replay = Replay(tuple(bits.moves(count)))
        level = _unpack_level(place) if has_maze else None
    except (ValueError, zlib.error, struct.error):
        raise refusal(tr("it does not describe a run")) from None
    _check_length(count, replay.ticks)
    return RunCode(name, fog, follow_corridors, replay, fingerprint(level.maze) if level else place, level)


def _check_length(moves: int, ticks: int) -> None:
    if moves > MOST_MOVES or ticks > MOST_HOURS * 3600 * TICKS_PER_SECOND:
        cause = tr(
            "A run code holds at most {moves} moves and {hours} hours.",
            moves=f"{MOST_MOVES:,}",
            hours=MOST_HOURS,
        )
        raise Problem(cause)


def _check_cells(cells: int) -> None:
    if cells > MOST_CELLS:
        raise Problem(tr("A run code holds a maze of at most {cells} cells.", cells=f"{MOST_CELLS:,}"))


def _pack_level(level: Level) -> bytes:
    maze = level.maze
    _check_cells(maze.rows * maze.cols)
    words = f"{level.world}\n{level.text('title')[:LONGEST_TITLE]}".encode() + b"\nfog" * level.fog
    words += b"\nfreehand" * bool(maze.drawing)  # it steers the same, though its picture would not fit
    shape = _SHAPE.pack(maze.rows, maze.cols, *maze.ends[0], *maze.ends[1])
    return shape + zlib.compress(maze.matrix.tobytes() + words, 9, wbits=-15)


def _unpack_level(data: bytes) -> Level:
    rows, cols, *ends = _SHAPE.unpack_from(data)
    cells, start, exit = rows * cols, Cell(*ends[:2]), Cell(*ends[2:])
    _check_cells(cells)
    check_size(rows, cols)
    unpacked = zlib.decompressobj(wbits=-15).decompress(data[_SHAPE.size :], cells + 8 * LONGEST_TITLE)
    matrix = np.frombuffer(unpacked[:cells], np.uint8).reshape(rows, cols)
    inside = all(1 <= row <= rows and 1 <= col <= cols for row, col in (start, exit))
    if not inside or start == exit or matrix.max() >= len(TILES):
        raise ValueError("not a maze")
    maze = Maze.of(matrix, start, exit)
    check_limits(maze)
    world, title, *flags = unpacked[cells:].decode().split("\n")
    world, fog = Level(maze, {"world": world}).world, "yes" * ("fog" in flags)
    freehand = "yes" * ("freehand" in flags)
    return Level(maze).with_header(title=title[:LONGEST_TITLE], world=world, fog=fog, freehand=freehand)


# Numbers, bytes and timed moves as a string of bits, as few as a human's run needs.
# Nothing below may change without a new VERSION.

CODED_WAYS = (*DIRECTIONS, REWIND)
HELD, TAPPED = 25, 35  # the ticks of most moves
LOW_BITS = 4  # of a number; the rest is in Elias's gamma code


def number_bits(number: int) -> str:
    """An exponential Golomb code: small numbers are short."""
    digits = f"{number + 2**LOW_BITS:b}"
    return "0" * (len(digits) - LOW_BITS - 1) + digits


def bytes_bits(data: bytes) -> str:
    return number_bits(len(data)) + "".join(f"{byte:08b}" for byte in data)


def moves_bits(moves: Iterable[Move]) -> Iterator[str]:
    """For each move: whether it turns, whether it waits first, and how long it takes."""
    way, arrival = CODED_WAYS[0], 0
    for move in moves:
        yield "0" if move.way == way else f"1{_other_ways(way).index(move.way):02b}"
        yield "0" if move.tick == arrival else "1" + number_bits(move.tick - arrival - 1)
        if move.ticks in (HELD, TAPPED):
            yield "0" if move.ticks == HELD else "10"
        else:
            yield (
                f"110{move.ticks - HELD:04b}"
                if HELD < move.ticks < HELD + 16
                else "111" + number_bits(move.ticks)
            )
        way, arrival = move.way, move.tick + move.ticks


def _other_ways(way: Way) -> list[Way]:
    return [other for other in CODED_WAYS if other != way]


class BitReader:
    """Raises ValueError where the bits run out."""

    def __init__(self, data: bytes) -> None:
        self._bits = f"{int.from_bytes(data):0{8 * len(data)}b}"
        self._place = 0

    def take(self, count: int) -> int:
        start, self._place = self._place, self._place + count
        if self._place > len(self._bits):
            raise ValueError("out of bits")
        return int(self._bits[start : self._place] or "0", 2)

    def number(self) -> int:
        zeros = self._bits.index("1", self._place, self._place + 32) - self._place
        return self.take(2 * zeros + LOW_BITS + 1) - (1 << LOW_BITS)

    def data(self) -> bytes:
        length = self.number()
        return self.take(8 * length).to_bytes(length)

    def moves(self, count: int) -> Iterator[Move]:
        way, arrival = CODED_WAYS[0], 0
        for _ in range(count):
            way = _other_ways(way)[self.take(2)] if self.take(1) else way
            tick = arrival + (self.number() + 1 if self.take(1) else 0)
            arrival = tick + self._duration()
            yield Move(tick, way, arrival - tick)

    def _duration(self) -> int:
        if not self.take(1):
            return HELD
        if not self.take(1):
            return TAPPED
        return self.number() if self.take(1) else HELD + self.take(4)
