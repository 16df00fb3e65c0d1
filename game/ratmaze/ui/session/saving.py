"""Saving, and the questions that keep anyone from losing work."""

from pathlib import Path

from ratmaze.files import library
from ratmaze.files.document import Document, check_destination
from ratmaze.files.store.drafts import Draft
from ratmaze.i18n import tr
from ratmaze.maze.drawing import Drawing
from ratmaze.maze.level import Level
from ratmaze.maze.rules import check_limits
from ratmaze.maze.tiles import WALL
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Question
from ratmaze.ui.dialogs.files import FileDialog
from ratmaze.ui.dialogs.progress import with_progress
from ratmaze.ui.session.targets import Targets
from ratmaze.ui.toolkit.commands import Action, Command


class Saver:
    """Looks after one document from its opening until it is left."""

    def __init__(self, app: App, document: Document, draft: Draft | None = None) -> None:
        self.app, self.document = app, document
        self.draft = draft or Draft()
        self.times_saved = 0
        self._warned = False
        self.targets = Targets(app, document, self.commit, restored=draft is not None)

    def commit(self, level: Level) -> None:
        """Raises a Problem, and changes nothing, if the level is more than the rules can handle."""
        check_limits(level.maze)
        drawing = self.document.level.maze.drawing
        if drawing and drawing.jpeg and level.header.get("picture") == self.document.level.header["picture"]:
            level = self._less_unfitting_picture(level, drawing)
        self.document.history.commit(level)
        self.note_change()

    def _less_unfitting_picture(self, level: Level, drawing: Drawing) -> Level:
        if drawing.fits(level.maze.matrix == WALL):
            return level
        self.app.say(tr("The picture no longer fits the maze, so it is taken off. Ctrl+Z brings it back."))
        return level.without_drawing()

    def note_change(self) -> None:
        if not self.document.edited:
            self.draft.drop()
        elif not self.draft.keep(self.document) and not self._warned:
            self._warned = True
            self.app.say(tr("No draft can be kept in the data folder, so save your work often."))

    async def offer_to_save(self) -> bool:
        """Await this before the level is left. It asks only if there are changes. True if they were saved.

        Discard only gives leave: the changes last until the level is left. Cancel ends the calling flow.
        """
        if not self.document.edited:
            return False
        text = tr("“{name}” has changes that are not saved.", name=self.document.name)
        save, discard = Command("Save", (Action.CONFIRM, "S")), Command("Discard", ("D",))
        if await Question(self.app, tr("Save your changes?"), text, save, discard) is discard:
            return False
        await self.save()
        return True

    async def save(self, ask_where: bool = False) -> None:
        app, store = self.app, self.app.store
        await self.targets.renew()  # first, so that the file is written once, and is right from then on
        path = await self._ask_where() if ask_where else await self._usual_place()
        await with_progress(app, tr("Save"), self.document.saving(path))
        self.times_saved += 1
        self.draft.drop()
        store.set("last_level", str(path))
        if path.parent == library.own_folder():
            app.say(tr("Saved as {file} in My levels.", file=path.name))
        else:
            store.note_saved(path)
            app.say(tr("Saved as {file}.", file=path))

    async def _usual_place(self) -> Path:
        """The level's own file, unless writing over that would lose something."""
        document = self.document
        if document.shipped:
            return document.suggested_path()
        if not (document.path and document.source):
            return await self._ask_where()
        if document.changed_on_disk():
            text = tr("{file} has changed on disk since you opened it.", file=document.path.name)
            elsewhere, replace = Command("Save as…", (Action.CONFIRM,)), Command("Replace", ("R",))
            if await Question(self.app, tr("Replace the file?"), text, elsewhere, replace) is elsewhere:
                return await self._ask_where()
        return document.path

    async def _ask_where(self) -> Path:
        document, note = self.document, ""
        if document.path and not document.source and not document.shipped:
            note = tr(
                "{file} is in another form and is left as it is. Choose a new name.", file=document.path.name
            )
        path = document.suggested_path()
        return await FileDialog(self.app, tr("Save as"), path.parent, path.name, note, check_destination)
