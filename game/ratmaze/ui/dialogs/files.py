"""Choosing a file to open, or a place to save or export one."""

import os
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path
from pygame import FRect

from ratmaze.files import disk, file_manager, library
from ratmaze.files.file_manager import show_folder
from ratmaze.files.names import check_name
from ratmaze.i18n import Problem, phrase, tr
from ratmaze.jobs import Job
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.dialog import Menu, Question
from ratmaze.ui.dialogs.form import FIELD, TypingDialog
from ratmaze.ui.dialogs.progress import with_progress
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import CENTRE, Canvas, Hotspot
from ratmaze.ui.toolkit.commands import Action, Command
from ratmaze.ui.toolkit.fonts import BODY, SMALL
from ratmaze.ui.toolkit.layout import Scroll, columns, cut_bottom, cut_left, cut_right, cut_top
from ratmaze.ui.toolkit.text_field import TextField

ROW, ROWS = 28, 8
PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg")
PLACES: dict[str, Callable[[], Path]] = {
    phrase("My levels"): library.own_folder,
    phrase("Desktop"): user_desktop_path,
    phrase("Documents"): user_documents_path,
    phrase("Downloads"): user_downloads_path,
    phrase("Home folder"): Path.home,
}


class FileDialog(TypingDialog[Path]):
    """The name field keeps the keyboard: Up and Down pick from the list, and a whole path can be typed."""

    width = 620
    arrows_move_focus = False

    def __init__(
        self,
        app: App,
        title: str,
        folder: Path,
        save_as: str = "",
        note: str = "",
        check: Callable[[Path], object] = lambda path: None,
    ) -> None:
        """A Problem with the name, such as one that `check` raises, leaves it open for mending."""
        self._name = TextField(save_as)
        super().__init__(app, title, [self._name])
        self._save_as, self._note, self._check = save_as, note, check
        self._up = self.command("Up one folder", "", self._go_up, icon="up")
        self._drives = self.command("Drives", "", self._choose_drive) if file_manager.drives() else None
        for key, rows in ((Action.UP, -1), (Action.DOWN, 1), ("PgUp", -ROWS), ("PgDn", ROWS)):
            self.command("", key, partial(self._select, rows), repeats=True)
        self.button(phrase("Save") if save_as else phrase("Open"), Action.CONFIRM, self._accept)
        self._enter(folder)

    def _go_up(self) -> None:
        if self._drives and self._folder.parent == self._folder:
            self._choose_drive()
        else:
            self._enter(self._folder.parent)

    def _choose_drive(self) -> None:
        drives = {str(drive): drive.drive for drive in file_manager.drives()}
        here = self._folder.anchor.upper()
        chosen = here if here in drives else ""
        self.app.open(Menu(self.app, tr("Drives"), drives, chosen, lambda drive: self._enter(Path(drive))))

    def _enter(self, folder: Path) -> None:
        self._folder = folder
        self._list()

    def _list(self, pattern: str = "*") -> None:
        """Every folder, and the files whose names match."""
        folder, self._selected, self.error = self._folder, -1, ""
        self._folders: list[Path] = []
        self._entries: list[Path] = []
        try:
            with disk.explained(folder):
                if folder != library.own_folder() or folder.exists():  # saving makes that one
                    self._folders, files = (
                        [path for path in paths if not file_manager.is_hidden(path)]
                        for paths in library.listing(folder)
                    )
                    matching = [path for path in files if fnmatchcase(path.name.lower(), pattern.lower())]
                    self._entries = self._folders + matching
                    if files and not matching:
                        self.error = tr("No file here matches {pattern}.", pattern=pattern)
        except Problem as problem:
            self.error = str(problem)
        self._scroll = Scroll()
        self._scroll.fit(ROWS, len(self._entries))
        self.focus = self._name

    def _select(self, rows: int) -> None:
        if self._entries:
            self._selected = min(max(self._selected + rows, 0), len(self._entries) - 1)
            self._scroll.reveal(self._selected)
            self._name.set_text(self._entries[self._selected].name)

    def _click(self, number: int) -> None:
        if number < len(self._folders):
            self._enter(self._entries[number])
            return
        self._select(number - self._selected)
        self.focus = self._name
        if not self._save_as:
            self._accept()

    def _accept(self) -> None:
        typed = self._name.text.strip().strip('"')  # Windows quotes a path that is copied
        if not typed:
            return
        if typed == Path(typed).drive:  # alone, "D:" means wherever that drive was last used
            typed += os.sep
        path = Path(os.path.normpath(self._folder / os.path.expanduser(typed)))  # noqa: PTH111 - never raises
        if "*" in path.name and not os.path.lexists(path):
            self._enter(path.parent)
            self._list(path.name)
            return
        check_name(path)
        with disk.explained(typed):
            if path.is_dir():
                self._name.set_text(self._save_as)
                self._enter(path)
                return
            usual = Path(self._save_as).suffix
            path = path if path.suffix[1:].isalpha() else path.with_name(path.name + usual)
            if not self._save_as:
                path.lstat()
            elif path.parent != library.own_folder():  # saving makes that one
                path.parent.stat()
        self._check(path)
        if self._save_as and disk.check_replaceable(path):
            self.app.start(self._ask_to_replace(path))
        else:
            self.answer(path)

    async def _ask_to_replace(self, path: Path) -> None:
        text = tr("{file} exists already. Replace it?", file=path.name)
        if path.is_symlink():
            text = tr(
                "{file} is a link to {target}. Replace that file?", file=path.name, target=path.resolve()
            )
        await Question(self.app, tr("Replace the file?"), text, Command("Replace", ("R",)))
        self.answer(path)

    def _icon(self, number: int) -> str:
        if number < len(self._folders):
            return "folder"
        return "picture" if self._entries[number].suffix.lower() in PICTURE_ENDINGS else "file"

    def body_height(self, canvas: Canvas, width: float) -> float:
        return (
            2 * 38
            + ROW * ROWS
            + 20
            + FIELD
            + canvas.height_of(self._note, width, SMALL)
            + 6 * bool(self._note)
        )

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        theme = canvas.theme
        if self._note:
            cut_top(body, canvas.paragraph(self._note, body, SMALL, theme.accent_text), 6)
        self._name.draw(canvas, cut_bottom(body, FIELD, 10), self.typing)
        for (label, place), rect in zip(
            PLACES.items(), columns(cut_top(body, 32, 6), len(PLACES)), strict=True
        ):
            widgets.chip(
                canvas, rect, tr(label), place() == self._folder, label, partial(self._enter, place())
            )
        line = cut_top(body, 32, 6)
        widgets.icon_button(canvas, cut_left(line, 36, 10), self._up)
        if self._drives:
            corner = cut_right(line, widgets.button_width(canvas, self._drives), 10)
            widgets.button(canvas, corner, self._drives)
        where = str(self._folder)
        while canvas.measure(where, SMALL) > line.w:
            where = "…" + where[5:]
        canvas.text(where, line.midleft, SMALL, theme.dim)
        canvas.box(body, theme.ground, 9)
        canvas.scrolls(body, self._scroll)
        if not self._entries:
            message = self.error or tr("This folder is empty.")
            canvas.paragraph(message, body.inflate(-40, -ROW * 5), BODY, theme.dim, CENTRE)
        widgets.scroll_mark(canvas, body, self._scroll)
        body.inflate_ip(-16, -10)
        for number in self._scroll.rows:
            row = cut_top(body, ROW)
            canvas.hotspots.append(Hotspot(number, row, partial(self._click, number), focusable=False))
            ink = widgets.face(canvas, row, number == self._selected, canvas.hovers(row), 6, flat=True)
            canvas.icon(self._icon(number), (row.x + 16, row.centery), ink, 17)
            canvas.text(self._entries[number].name, (row.x + 34, row.centery), BODY, ink, room=row.w - 44)


def working_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:  # it has been deleted
        return Path.home()


def export_folder(app: App) -> Path:
    """The one last used in this game, or else the person's documents."""
    folders = filter(None, (app.last_export_folder, user_documents_path()))
    return next(filter(os.path.isdir, folders), Path.home())


async def run_export(app: App, title: str, job: Job[None], path: Path) -> None:
    await with_progress(app, title, job)
    app.last_export_folder = path.parent
    show = Command("Open the folder", action=partial(show_folder, path if path.is_dir() else path.parent))
    app.say(tr("Saved as {file}.", file=path), show)
