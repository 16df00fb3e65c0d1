"""Which sound a move makes, beyond the patter of feet."""

from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import OPEN, TILES


def tile_sound(rules: Rules, before: int, after: int) -> str:
    """The name of the tile that was entered, unless it has nothing left to give."""
    if rules.caught(after):
        return "cat"
    tile = TILES[rules.maze.tiles[rules.states.cell(after)]]
    had, has = (rules.states.situation(state).taken for state in (before, after))
    emptied = tile.is_item and had == has
    return "" if tile is TILES[OPEN] or tile.cat or emptied else tile.name
