"""The person's chapters, and which level follows the open one."""

from itertools import pairwise
from pathlib import Path

from ratmaze.files import library
from ratmaze.i18n import phrase
from ratmaze.ui.session.opening import open_endless, open_file
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.actions import Action
from ratmaze.ui.toolkit.commands import Command


def own_levels(session: Session) -> list[Path]:
    return library.own_levels(session.app.store.saved_elsewhere())


def next_level(session: Session) -> Command:
    """On to the next level, or back to the browser if there is none."""
    levels = library.campaign() if session.document.shipped else own_levels(session)
    following = dict(pairwise(levels)).get(session.document.path or Path())

    def go_on() -> None:
        if session.open_level.endless:
            open_endless(session, tiles=not session.maze.plain)
        elif following:
            open_file(session, following)
        else:
            session.leave()

    return Command(
        phrase("Next") if following or session.open_level.endless else phrase("Levels"),
        (Action.CONFIRM,),
        go_on,
    )
