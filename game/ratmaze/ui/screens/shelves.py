"""The browser's chapters: the shipped ones, the daily and endless mazes, and the person's own levels."""

import random
from datetime import date
from pathlib import Path

from ratmaze.files import library
from ratmaze.play import lottery
from ratmaze.play.level import Level
from ratmaze.ui.screens.cards import Card
from ratmaze.words import phrase

ENDLESS, OWN = "endless", "own"
NAMES = {**library.CHAPTERS, ENDLESS: phrase("Daily and endless"), OWN: phrase("My levels")}
RANDOM_MAZE, FRIENDS_CODE = phrase("A new random maze"), phrase("Type a friend's code")


def random_level() -> Level:
    return lottery.endless(random.randrange(lottery.CODES))


def shelves(own_levels: list[Path]) -> dict[str, list[Card]]:
    daily = Card(lambda: lottery.daily(date.today()))
    return {
        **{folder: [Card(path) for path in library.chapter(folder)] for folder in library.CHAPTERS},
        ENDLESS: [daily, Card(None, RANDOM_MAZE, "dice"), Card(None, FRIENDS_CODE, "keys")],
        OWN: [Card(path) for path in own_levels],
    }
