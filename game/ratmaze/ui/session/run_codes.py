"""A friend's run code arrives: its level is found or kept, and opens in Race with the friend's ghost."""

from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from ratmaze.files import library
from ratmaze.files.document import Document
from ratmaze.files.received_runs import ReceivedRun, level_for, read_run
from ratmaze.i18n import Problem, joined, tr
from ratmaze.race.course import Medal
from ratmaze.race.race import race_key
from ratmaze.race.records import RaceRecord, rules_text
from ratmaze.race.run import short_text
from ratmaze.race.run_code import MOST_CELLS, count_runs
from ratmaze.ui.dialogs.progress import while_reading
from ratmaze.ui.session.session import Session

LARGEST_FILE = 8 * MOST_CELLS  # bytes; a larger one is not read in search of a code's maze


class Challenge(Document):
    """A level that a code opened. The code's rules hold while it is open, and change no setting."""

    def __init__(self, found: Document, received: ReceivedRun) -> None:
        super().__init__(found.level, found.path)
        self.source, self.challenger = found.source, received.name
        self.rules = {"fog": received.code.fog, "follow_corridors": received.code.follow_corridors}

    def rule(self, name: str, usual: bool) -> bool:
        """Once the player's own choice agrees with the code's, that choice decides again."""
        if self.rules.get(name) == usual:
            del self.rules[name]
        return self.rules.get(name, usual)


async def open_run(session: Session, text: str) -> None:
    """The text holds a run code. A bad one is refused before anything is asked or changed."""
    app = session.app
    received = await while_reading(app, partial(read_run, text))
    assert received
    await session.saver.offer_to_save()
    known = [*filter(None, [session.document.path]), *app.store.saved_elsewhere()]
    document = Challenge(await while_reading(app, partial(_level_here, received, known)), received)
    news = [_add_ghost(session, received)]
    if not document.path:
        try:
            document.save(document.suggested_path())
            news.append(tr("The level is kept in My levels."))
        except Problem:
            document.saved = None  # so that leaving it asks where to save it
    usual = {"fog": app.settings.fog or document.level.fog, "follow_corridors": app.settings.follow_corridors}
    if document.rules != usual:
        news.append(tr("You race under the same rules: {rules}.", rules=rules_text(**document.rules)))
    if count_runs(text) > 1:
        news.append(tr("The text holds more codes; paste them one at a time."))
    session.begin(document, "race")
    app.say(joined(*news))


def _level_here(received: ReceivedRun, known: list[Path]) -> Document:
    if received.document.path:
        return received.document
    paths = chain(known, library.own_folder().rglob("*.txt"), library.campaign(), library.journey())
    return level_for(received.code, filter(_is_small, paths)) or received.document


def _is_small(path: Path) -> bool:
    with suppress(OSError):
        return path.is_file() and path.stat().st_size <= LARGEST_FILE
    return False


def _add_ghost(session: Session, received: ReceivedRun) -> str:
    """Gives what to say of it."""
    store, code, maze, name = session.app.store, received.code, received.document.level.maze, received.name
    key = race_key(maze, code.fog, code.follow_corridors)
    own = store.race_record(key, maze)
    if own and own.replay == code.replay and code.name == store.settings.player_name:
        return tr("That is your own best run.")
    store.add_friend(key, name, RaceRecord(code.replay.ticks, Medal.BRONZE, code.replay))  # no medal is shown
    time, best = short_text(code.replay.ticks), store.friends(key, maze)[name].ticks
    if best < code.replay.ticks:
        return tr(
            "{name} ran {time}, but keeps an earlier {best}.", name=name, time=time, best=short_text(best)
        )
    return tr("{name} ran {time}. Can you beat it?", name=name, time=time)
