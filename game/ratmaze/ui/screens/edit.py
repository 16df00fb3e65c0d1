"""Edit: paint walls, move the ends, and see at once what the solvers make of it."""

from collections.abc import Callable
from functools import partial

import pygame

from ratmaze.maze import OPEN, WALL, Cell, Maze
from ratmaze.play import edits
from ratmaze.play.check import check
from ratmaze.play.stride import at_start
from ratmaze.ui.board.cell_cursor import CellCursor
from ratmaze.ui.board.puppet import still
from ratmaze.ui.board.renderer import RULER, draw_rulers
from ratmaze.ui.board.scene import SHORTEST_ALONE, Scene, Trail
from ratmaze.ui.canvas import Canvas, cut_bottom, cut_left, cut_right, cut_top
from ratmaze.ui.commands import ARROWS, key_name
from ratmaze.ui.desk import Desk
from ratmaze.ui.dialogs.dialog import run_job
from ratmaze.ui.panels.toolbox import Section, draw_status, draw_toolbox
from ratmaze.ui.screens.edit_forms import EditForms
from ratmaze.ui.screens.screen import LevelScreen
from ratmaze.ui.screens.stroke import BRUSH, FILL, LINE, RECTANGLE, Stroke
from ratmaze.ui.task import Task
from ratmaze.words import phrase, tr

TOOLS = {
    BRUSH: (phrase("Brush"), "B"),
    LINE: (phrase("Line"), "L"),
    RECTANGLE: (phrase("Rectangle"), "R"),
    FILL: (phrase("Fill"), "K"),
}
TRANSFORMS: tuple[tuple[str, str, str, Callable[[Maze], Maze]], ...] = (
    (phrase("Flip left to right"), "H", "across", edits.flip_across),
    (phrase("Flip top to bottom"), "J", "upend", edits.flip_down),
    (phrase("Rotate"), "Q", "rotate", edits.rotate),
    (phrase("Invert"), "I", "invert", edits.invert),
    (phrase("Clear"), "Del", "bin", edits.clear),
)


class Edit(LevelScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tool, self.erasing, self.overlay = BRUSH, False, False
        self._stroke: Stroke | None = None
        self._by_mouse = False
        self._forms = forms = EditForms(desk)
        self._checked, self.check = desk.maze, Task(check(desk.maze))
        history, add = desk.document.history, self.command
        self._gestures = [
            add("Wall", "", None, gesture=phrase("Left-drag")),
            add("Erase", "", None, gesture=phrase("Right-drag")),
            add("Move the rat or the cheese", "", None, gesture=phrase("Drag")),
            add("Type cells", "", None, gesture="0 1"),
        ]
        self._tools = {
            name: add(label, key, partial(setattr, self, "tool", name), icon=name)
            for name, (label, key) in TOOLS.items()
        }
        self._erase = add("Erase with the left button", "X", partial(self._toggle, "erasing"), icon="erase")
        self._undo = add(
            "Undo", "Ctrl+Z", partial(self._travel, history.undo), lambda: history.can_undo, "undo", True
        )
        self._redo = add(
            "Redo",
            "Ctrl+Y Ctrl+Shift+Z",
            partial(self._travel, history.redo),
            lambda: history.can_redo,
            "redo",
            True,
        )
        self._overlay = add("Show route", "W", partial(self._toggle, "overlay"))
        self.cursor = CellCursor(self, self.viewport)
        add("Use the tool at the cursor", "Space", self._use_tool)
        add("Entrance to the cursor", "A", partial(self._place_end, 0))
        add("Cheese to the cursor", "C", partial(self._place_end, 1))
        add("", "0", partial(self._type, OPEN), repeats=True)
        add("", "1", partial(self._type, WALL), repeats=True)
        add("", "Backspace", partial(self._advance, -1), repeats=True)
        self._transforms = [
            add(label, key, partial(self._transform, edit), icon=icon)
            for label, key, icon, edit in TRANSFORMS
        ]
        self._whole = [add("Generate…", "G", forms.generate), add("Resize…", "Z", forms.resize)]
        self._about = [add("Title…", "T", forms.title), add("Puzzle…", "U", forms.puzzle)]
        self._clipboard = [add("Copy", "Ctrl+C", forms.copy), add("Paste", "Ctrl+V", forms.paste)]
        self.add_level_commands()

    @property
    def maze(self) -> Maze:
        """As it looks now, with any stroke that is under way."""
        return self._stroke.result() if self._stroke else self.desk.maze

    def _toggle(self, option: str) -> None:
        setattr(self, option, not getattr(self, option))

    def _travel(self, move: Callable[[], None]) -> None:
        move()
        self.desk.keeper.note_change()

    def _transform(self, edit: Callable[[Maze], Maze]) -> None:
        self._forms.commit(edit(self.maze))

    def _place_end(self, end: int) -> None:
        self.cursor.shown = True
        self._forms.commit(edits.move_end(self.maze, end, self.cursor.cell))

    def _type(self, tile: int) -> None:
        if tile == WALL and self.cursor.cell in self.maze.ends:
            self.app.say(tr("The entrance and the cheese stay open."))
        self._forms.commit(edits.paint(self.maze, [self.cursor.cell], tile))
        self._advance(1)

    def _advance(self, cells: int) -> None:
        """Along the row, and on to the next one."""
        (row, col), maze = self.cursor.cell, self.maze
        row, col = divmod(
            min(max((row - 1) * maze.cols + col - 1 + cells, 0), maze.rows * maze.cols - 1), maze.cols
        )
        self.cursor.go_to(Cell(row + 1, col + 1))

    def _use_tool(self) -> None:
        """A line or a rectangle takes two presses: one at each end."""
        if self._stroke:
            self.interrupt()
            return
        cell = self.cursor.cell
        self.cursor.go_to(cell)
        self._begin(
            cell,
            self.erasing or (self.tool in (BRUSH, FILL) and bool(self.maze.ringed[cell])),
            by_mouse=False,
        )
        if self.tool == BRUSH:
            self.interrupt()

    def _begin(self, cell: Cell, erasing: bool, by_mouse: bool, end: int | None = None) -> None:
        tile = OPEN if erasing else WALL
        if self.tool == FILL and end is None:
            run_job(
                self.app, tr("Fill"), edits.fill(self.maze, self.maze.nearest(cell), tile), self._forms.commit
            )
        else:
            self._stroke, self._by_mouse = Stroke(self.maze, cell, self.tool, tile, end), by_mouse

    def interrupt(self) -> None:
        if stroke := self._stroke:
            self._stroke = None
            self._forms.commit(stroke.result())

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and self._stroke and (key := key_name(event)) not in ("", "Ctrl+"):
            if key == "Esc":
                self._stroke = None
                return True
            if self._by_mouse or key not in ("Space", *ARROWS):
                self.interrupt()
        pointer = self.app.pointer
        if (
            self._stroke
            and self._by_mouse
            and pointer
            and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
        ):
            # A button that was let go outside the window shows only in the next motion.
            held = event.type == pygame.MOUSEMOTION and any(event.buttons)
            if held or event.type == pygame.MOUSEBUTTONUP:
                self._stroke.extend(self.viewport.cell_at(pointer))
            if not held and getattr(event, "button", 1) <= pygame.BUTTON_RIGHT:
                self.interrupt()
        if super().handle(event):
            return True
        if (
            event.type == pygame.MOUSEBUTTONDOWN
            and pointer
            and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
        ):
            self.interrupt()
            self._press(self.viewport.cell_at(pointer), event.button == pygame.BUTTON_RIGHT, pointer)
        return False

    def _press(self, cell: Cell, right: bool, pointer: tuple[float, float]) -> None:
        maze = self.maze
        if self.viewport.area.collidepoint(pointer) and (maze.contains(cell) or self.tool == BRUSH):
            self.focus = None
            self.cursor.go_to(cell, shown=False)
            end = maze.ends.index(cell) if cell in maze.ends and not right else None
            self._begin(cell, right or self.erasing, by_mouse=True, end=end)

    @property
    def animating(self) -> bool:
        return super().animating or not self.check.done or self._checked is not self.maze

    def update(self, seconds: float) -> None:
        if self._stroke and not self._by_mouse:
            self._stroke.extend(self.cursor.cell)
        if self._checked is not self.maze:
            self._checked, self.check = self.maze, Task(check(self.maze))
        self.check.work(self.app.allowance)

    def arrange(self) -> None:
        body = self.body()
        self._side = cut_right(body, 248 if body.w > 900 else 216, 14)
        self._footer, self._status = cut_bottom(body, 30, 8).move(0, 6), cut_bottom(body, 40, 10)
        cut_top(body, RULER[1])
        cut_left(body, RULER[0] + 8 * (self.maze.rows > 999))
        self.viewport.place(self.maze, body)

    def draw_content(self, canvas: Canvas) -> None:
        maze, found = self.maze, self.check.result if self._checked is self.maze else None
        shown = found if self.overlay else None
        trails = [Trail(shown.route, SHORTEST_ALONE)] if shown else []
        outlined = self.cursor.outlined if canvas.pointer or self.cursor.shown else []
        scene = Scene(
            maze,
            trails,
            [still(at_start(maze))],
            shaded=shown.unreachable if shown else None,
            outlined=outlined,
        )
        self.viewport.draw(canvas, scene)
        draw_rulers(canvas, self.viewport.camera.view, maze, self.settings.origin)
        where = outlined[0].label(self.settings.origin) if outlined else ""
        draw_status(canvas, self._status, found, self.check.share, where)
        self.draw_hints(canvas, self._footer, self._gestures)
        lit = [self._tools[self.tool], *[self._erase] * self.erasing, *[self._overlay] * self.overlay]
        sections = [
            Section(
                tr("Draw"), [[*self._tools.values(), self._erase], [self._undo, self._redo], [self._overlay]]
            ),
            Section(tr("Whole maze"), [self._transforms, self._whole]),
            Section(
                tr("Level"), [self._about, self._clipboard, [self.new, self.open], [self.save, self.save_as]]
            ),
        ]
        draw_toolbox(canvas, self._side, sections, lit + [self.save] * self.desk.document.edited)
