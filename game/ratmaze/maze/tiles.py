"""What a cell can be. The rules, the files, the editor and the board all read this one table."""

from dataclasses import dataclass

from ratmaze.i18n import phrase
from ratmaze.maze.directions import Direction


@dataclass(frozen=True)
class Tile:
    name: str  # of its picture and its sound
    symbol: str  # in a file
    label: str
    cost: int = 1  # of a move into it; 0 if there is no such move
    flow: Direction | None = None  # it is left only this way, and never entered against it
    crumb: bool = False  # all of them must be taken before the cheese counts
    gives: str = ""  # a key, by its letter
    needs: str = ""  # the key without which it is a wall; to the cat it is always one
    cat: bool = False  # the cat starts here
    rule: str = ""  # all that in words

    @property
    def is_item(self) -> bool:
        """Whether the rat takes it."""
        return self.crumb or bool(self.gives)


_CRUMB = phrase("the cheese counts only once every crumb is taken")
_CURRENT = phrase("you leave it only the way it flows, and cannot enter against it; the cat ignores it")
_KEY = phrase("once taken, it opens every door that matches it")
_DOOR = phrase("its key opens a hole in it, too small for the cat")
_CAT = phrase(
    "after each of your moves it takes two steps towards you, sideways first, and never round a wall; "
    "it has no turn once you win"
)

# A cell holds its tile's place in this table. Records and drafts keep those numbers, so add at the end.
TILES = (
    Tile("floor", "0", phrase("Floor")),
    Tile("wall", "1", phrase("Wall"), cost=0, rule=phrase("nothing can pass it")),
    Tile("crumb", "*", phrase("Crumb"), crumb=True, rule=_CRUMB),
    Tile(
        "mud",
        "~",
        phrase("Mud"),
        cost=3,
        rule=phrase("a step into it adds three to your cost; it makes no difference to the cat"),
    ),
    Tile("current", ">", phrase("Current"), flow=Direction.RIGHT, rule=_CURRENT),
    Tile("current", "v", phrase("Current"), flow=Direction.DOWN, rule=_CURRENT),
    Tile("current", "<", phrase("Current"), flow=Direction.LEFT, rule=_CURRENT),
    Tile("current", "^", phrase("Current"), flow=Direction.UP, rule=_CURRENT),
    Tile("key", "a", phrase("Key"), gives="a", rule=_KEY),
    Tile("key", "b", phrase("Key"), gives="b", rule=_KEY),
    Tile("key", "c", phrase("Key"), gives="c", rule=_KEY),
    Tile("door", "A", phrase("Door"), needs="a", rule=_DOOR),
    Tile("door", "B", phrase("Door"), needs="b", rule=_DOOR),
    Tile("door", "C", phrase("Door"), needs="c", rule=_DOOR),
    Tile("cat", "M", phrase("Cat"), cat=True, rule=_CAT),
)
TILE_NUMBERS = {tile.symbol: number for number, tile in enumerate(TILES)}
OPEN, WALL, CAT = (TILE_NUMBERS[symbol] for symbol in "01M")


def pointing(tile: Tile, way: Direction) -> int:
    """The number of the tile that is like this one, but flows that way."""
    return next(number for number, other in enumerate(TILES) if (other.name, other.flow) == (tile.name, way))
