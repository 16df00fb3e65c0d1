"""What the tabs share: the open level and its camera, and the ways of opening and leaving one."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from pathlib import Path

from ratmaze.files import formats, library
from ratmaze.files.document import Document, LevelFile
from ratmaze.files.drafts import Draft
from ratmaze.files.formats import Choices, Reading, read_text
from ratmaze.jobs import Job, in_thread
from ratmaze.maze import Maze
from ratmaze.play.course import Course, survey
from ratmaze.play.edits import blank
from ratmaze.play.level import Level
from ratmaze.solvers import SOLVERS
from ratmaze.ui.app import App
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.commands import Command
from ratmaze.ui.dialogs.dialog import Question, run_job
from ratmaze.ui.dialogs.files import FileDialog
from ratmaze.ui.dialogs.picker import Picker
from ratmaze.ui.layer import Layer
from ratmaze.ui.saving import Keeper
from ratmaze.ui.task import Task
from ratmaze.words import phrase, tr

BROWSER = "browser"


class Desk:
    def __init__(self, app: App, screens: Mapping[str, Callable[["Desk"], Layer]]) -> None:
        self.app, self._screens = app, screens
        self.tab = BROWSER
        self.walking_tab = "play"  # or "race": the one in which the next level opens
        self.another: Callable[[], Level] | None = None  # makes the next level, where that is endless
        self.keeper = Keeper(app, Document(Level(blank(1, 2))))
        self.viewport = Viewport(app, self.maze)
        self._survey: tuple[tuple[Maze, str, bool], Task[Course]] | None = None

    @property
    def document(self) -> Document:
        return self.keeper.document

    @property
    def maze(self) -> Maze:
        return self.document.level.maze

    def show(self, tab: str) -> None:
        if tab != "outwit":
            self._switch_to(tab)
        elif self.document.level.is_puzzle:
            self.keeper.with_true_targets(partial(self._switch_to, tab))
        else:
            self._switch_to("play")

    def _switch_to(self, tab: str) -> None:
        self.tab = tab
        self.walking_tab = tab if tab in ("play", "race") else self.walking_tab
        self.app.show(self._screens[tab](self))

    def survey(self, rival: str = "stack", fog: bool = False) -> Task[Course]:
        """The measuring of the maze, which Play and Race share and which restarts do not repeat."""
        wanted = self.maze, rival, fog
        if self._survey is None or self._survey[0] != wanted:
            self._survey = wanted, Task(survey(self.maze, SOLVERS[rival], fog))
        return self._survey[1]

    def leave(self) -> None:
        def go() -> None:
            self._adopt(Keeper(self.app, Document(Level(blank(1, 2)))))
            self.show(BROWSER)

        self.keeper.when_safe(go)

    def begin(self, document: Document, tab: str | None = None, draft: Draft | None = None) -> None:
        """Replace the open level without asking."""
        self._adopt(Keeper(self.app, document, draft))
        if document.path:
            self.app.store.set("last_level", str(document.path))
        usual = "race" if self.app.settings.fog else self.walking_tab
        self.show(tab or ("outwit" if document.level.is_puzzle else usual))
        if document.reading and document.reading.note and not document.shipped:
            self.app.say(document.reading.note, Command("Change", action=self.read_differently))

    def _adopt(self, keeper: Keeper) -> None:
        self.keeper.draft.drop()
        self.keeper, self.another, self._survey = keeper, None, None
        self.viewport = Viewport(self.app, self.maze)

    def open(self, path: Path, choices: Choices | None = None, tab: str | None = None) -> None:
        file = LevelFile(path)
        reader = partial(file.read, choices or self.choices)
        self.keeper.when_safe(
            lambda: self.read(reader, lambda reading: self.begin(file.document(reading), tab))
        )

    def open_text(self, text: str, name: str, choices: Choices, tab: str | None) -> None:
        def begin(reading: Reading) -> None:
            document = Document(reading.level, reading=reading)
            document.saved = None  # it may have been typed in, and exists nowhere else
            self.begin(document, tab)
            self.keeper.note_change()

        self.read(partial(read_text, text, name, choices), begin)

    @property
    def choices(self) -> Choices:
        return Choices(origin=self.app.settings.origin)

    def read(self, reader: Callable[[], Reading], then: Callable[[Reading], object]) -> None:
        """Read in the background, and ask the person wherever the text is unclear."""

        def attempt() -> Job[Callable[[], object]]:
            try:
                return partial(then, (yield from in_thread(reader)))
            except formats.Question as question:
                return partial(self.app.open, Picker(self.app, question.sheet, str(question), then))

        run_job(self.app, tr("Reading"), attempt(), lambda go_on: go_on())

    def read_differently(self) -> None:
        def begin(reading: Reading) -> None:
            document = Document(reading.level, self.document.path, reading)
            document.saved = document.saved if document.path else None
            self.begin(document, self.tab)

        if last := self.document.reading:
            self.keeper.when_safe(partial(self.pick, last, begin))

    def pick(self, last: Reading, then: Callable[[Reading], object]) -> None:
        self.app.open(Picker(self.app, last.sheet, last.note, then, last))

    def choose_file(self) -> None:
        path = self.document.path
        folder = path.parent if path and not self.document.shipped else Path.cwd()
        self.app.open(FileDialog(self.app, tr("Open a maze"), folder, self.open))

    def next_path(self) -> Path | None:
        path = self.document.path
        levels = library.campaign() if self.document.shipped else self.own_levels()
        return next((later for earlier, later in pairwise(levels) if earlier == path), None)

    def own_levels(self) -> list[Path]:
        return library.own_levels(self.app.settings.saved_elsewhere)

    def open_next(self) -> None:
        if another := self.another:
            self.keeper.when_safe(lambda: self.begin_endless(another(), another))
        elif path := self.next_path():
            self.open(path)
        else:
            self.leave()

    def begin_endless(self, level: Level, another: Callable[[], Level], tab: str | None = None) -> None:
        self.begin(Document(level), tab)
        self.another = another

    def offer_draft(self) -> None:
        """After a crash or a kill. Until it is restored or discarded, a draft stays on disk."""
        if not (found := Draft.left_behind()):
            return
        draft, document = found
        restore = Command(
            "Restore", ("Enter",), lambda: self.keeper.when_safe(partial(self.begin, document, "edit", draft))
        )
        text = tr("Ratmaze was closed while “{name}” had unsaved changes.", name=document.name)
        question = Question(
            self.app,
            tr("Restore your work?"),
            text,
            restore,
            Command("Discard", ("D",), draft.drop),
            dismissal=phrase("Later"),
        )
        self.app.open(question)
