"""Numbers, bytes and timed moves as a string of bits, as few as a human's run needs.

Run codes hold these bits, so nothing here may change without a new version of the code.
"""

from collections.abc import Iterable, Iterator

from ratmaze.maze.directions import DIRECTIONS
from ratmaze.race.run import REWIND, Move, Way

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
