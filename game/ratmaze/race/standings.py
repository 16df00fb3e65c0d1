"""Your best run on a level and your friends', and which of them run as ghosts."""

from collections.abc import Iterable
from typing import NamedTuple

from ratmaze.i18n import tr
from ratmaze.race.replay import Replay

MOST_GHOSTS = 4


class Standing(NamedTuple):
    friend: str | None  # None for your own
    replay: Replay
    fog: bool
    follow_corridors: bool


def ranked(standings: Iterable[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda standing: standing.replay.ticks)


def ghosts_among(standings: Iterable[Standing], challenger: str | None) -> list[Standing]:
    """Your own, that of the friend whose code was just opened, and then the fastest."""
    by_claim = sorted(ranked(standings), key=lambda standing: standing.friend not in (None, challenger))
    return ranked(by_claim[:MOST_GHOSTS])


def rules_text(fog: bool, follow_corridors: bool) -> str:
    names = [name for name, on in ((tr("Fog"), fog), (tr("Follow corridors"), follow_corridors)) if on]
    return " + ".join(names) or tr("No fog or aids")
