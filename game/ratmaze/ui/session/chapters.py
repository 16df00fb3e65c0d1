"""The person's chapters, and which level follows the open one."""

from itertools import pairwise
from pathlib import Path

from ratmaze.files import library
from ratmaze.files.folders import Folder
from ratmaze.i18n import phrase
from ratmaze.ui.session.opening import open_endless, open_file
from ratmaze.ui.session.session import HOME, Session
from ratmaze.ui.toolkit.commands import Action, Command


def own_levels(session: Session) -> list[Path]:
    return library.own_levels(session.app.store.saved_elsewhere())


def _levels_around(session: Session, path: Path) -> list[Path]:
    if library.in_journey(path):
        return library.chapter(f"journey/{path.parent.name}")
    if session.document.shipped:
        return library.chapter("outwit") if path.parent.name == "outwit" else library.walks()
    return Folder.at(path.parent).levels if library.in_folder(path) else own_levels(session)


def next_level(session: Session) -> Command:
    """On to the next level, or back to the house or the browser if its room or list has none."""
    path = session.document.path
    following = dict(pairwise(_levels_around(session, path))).get(path) if path else None

    def go_on() -> None:
        if session.endless:
            session.app.start(open_endless(session, tiles=not session.maze.plain))
        elif following:
            session.app.start(open_file(session, following))
        else:
            session.leave()

    goes_on = following or session.endless or (path and library.in_journey(path))
    return Command(phrase("Next") if goes_on else way_back(session), (Action.CONFIRM,), go_on)


def way_back(session: Session) -> str:
    return phrase("The house") if session.back_to == HOME else phrase("Levels")
