"""The picture on which a freehand level is played, and its form as one line of the level's file."""

import base64
import zlib
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

MOST_CHANGED = 0.15  # of the tiles; turning or mirroring a maze changes more


@dataclass(frozen=True)
class Drawing:
    """With no picture, as from a run code, the board draws the walls itself."""

    jpeg: bytes = b""  # it covers the matrix exactly
    size: tuple[int, int] = (0, 0)  # in tiles
    wall_bits: bytes = b""  # the walls as they were traced, so that later edits can be drawn over the picture

    @staticmethod
    def of(jpeg: bytes, walls: NDArray[np.bool_]) -> "Drawing":
        return Drawing(jpeg, (len(walls), len(walls[0])), np.packbits(walls).tobytes())

    @staticmethod
    def parse(line: str, size: tuple[int, int]) -> "Drawing":
        """A line that is damaged, or is for a maze of another size, gives no picture."""
        length = -(-size[0] * size[1] // 8)
        with suppress(ValueError, zlib.error):
            stated, walls, jpeg = line.split()
            bits = zlib.decompressobj().decompress(base64.b64decode(walls), length)
            if stated == "{}x{}".format(*size) and len(bits) == length:
                return Drawing(base64.b64decode(jpeg), size, bits)
        return Drawing()

    def fits(self, walls: NDArray[np.bool_]) -> bool:
        """Whether its picture still shows this maze, give or take some edits."""
        return walls.shape == self.size and bool((walls != self.walls).mean() <= MOST_CHANGED)

    @property
    def line(self) -> str:
        parts = (base64.b64encode(part).decode() for part in (zlib.compress(self.wall_bits), self.jpeg))
        return "{}x{} {} {}".format(*self.size, *parts)

    @property
    def walls(self) -> NDArray[np.bool_]:
        bits = np.unpackbits(np.frombuffer(self.wall_bits, np.uint8), count=self.size[0] * self.size[1])
        return bits.reshape(self.size).view(bool)
