"""The headers that make a level a puzzle."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import StrEnum
from typing import TypeVar

from ratmaze.i18n import Problem, tr
from ratmaze.maze.directions import RDLU, Order, has_diagonals, parse_order


class Goal(StrEnum):
    """What a puzzle asks of the solver's steps. A value is a `goal:` header, and part of a record's key."""

    MOST = "most"  # by placing walls
    FEWEST = "fewest"  # by knocking walls out
    EXACT = "exact"  # by placing walls; the number is the last of the targets


Value = TypeVar("Value")

MAX_BUDGET = 99
QUOTED = 20  # characters of a bad value that a message shows


def parse_budget(text: str) -> int:
    if not re.fullmatch(r"\d{1,2}", text.strip()) or int(text) == 0:
        raise Problem(tr("the budget must be a whole number of walls from 1 to {most}", most=MAX_BUDGET))
    return int(text)


def parse_steps(text: str) -> int:
    if not re.fullmatch(r"\d{1,9}", text.strip()) or int(text) == 0:
        raise Problem(tr("the exact number of steps must be a whole number, such as 30"))
    return int(text)


def parse_targets(text: str, may_fall: bool = True) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;，、]+", text)
    targets = [int(word) for word in words if word.isdecimal() and len(word) < 10]
    in_order = sorted(targets) == targets or (may_fall and sorted(targets) == targets[::-1])
    if len(words) == len(targets) == 3 and all(targets) and in_order:
        return tuple(targets)
    if may_fall:
        raise Problem(tr("the targets must be three whole numbers of steps in order, such as 32 26 20"))
    raise Problem(tr("the targets must be three whole numbers of steps in rising order, such as 20 26 32"))


def parse_straight_order(text: str) -> Order:
    """A puzzle's solver makes no diagonal moves."""
    with suppress(Problem):
        if not has_diagonals(order := parse_order(text)):
            return order
    raise Problem(
        tr("the order must have each of R, D, L and U once, such as DRUL, not “{given}”", given=text[:QUOTED])
    )


def parse_goal(text: str) -> Goal:
    try:
        return Goal(unicodedata.normalize("NFKC", text).strip().lower())
    except ValueError:
        cause = tr("the goal must be most, fewest or exact, not “{given}”", given=text[:QUOTED])
        raise Problem(cause) from None


def order_in(header: Mapping[str, str]) -> Order:
    return _twist(header, "order", parse_straight_order, RDLU)


def goal_in(header: Mapping[str, str]) -> Goal:
    return _twist(header, "goal", parse_goal, Goal.MOST)


def unread_twists(header: Mapping[str, str]) -> dict[str, str]:
    """The key of each `goal:` or `order:` that names no twist, with the reason.

    Such a line is passed over and not refused, since a level's maker may have used the key for anything.
    """
    reasons = {}
    for name, parse in (("goal", parse_goal), ("order", parse_straight_order)):
        for key in keys_named(header, name):
            try:
                parse(header[key])
            except Problem as problem:
                reasons[key] = str(problem)
    return reasons


def is_twist(key: str, value: str) -> bool:
    return key.lower() in ("goal", "order") and not unread_twists({key: value})


def keys_named(header: Mapping[str, str], name: str) -> list[str]:
    return [key for key in header if key.lower() == name]


def _twist(header: Mapping[str, str], name: str, parse: Callable[[str], Value], usual: Value) -> Value:
    for key in keys_named(header, name):
        with suppress(Problem):
            return parse(header[key])
    return usual
