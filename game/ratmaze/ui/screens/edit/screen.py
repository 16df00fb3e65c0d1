"""Edit: paint walls and tiles, move the ends, and see at once what the solvers make of it."""

from dataclasses import replace
from functools import partial

import pygame

from ratmaze.editing import edits
from ratmaze.editing.check import Check, check
from ratmaze.editing.stroke import BRUSH, FILL, LINE, RECTANGLE, Mirror
from ratmaze.files.folders import titled
from ratmaze.i18n import phrase, tr
from ratmaze.jobs import Task
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.tiles import OPEN, WALL
from ratmaze.search.marks import at_start
from ratmaze.ui.board.rat_animator import still
from ratmaze.ui.board.renderer import cut_rulers, draw_rulers
from ratmaze.ui.board.scene import SHORTEST_ALONE, Scene, Trail
from ratmaze.ui.board.viewport import CellCursor
from ratmaze.ui.screens.common.screen import LevelBar, Screen, add_undo_commands
from ratmaze.ui.screens.edit.forms import EditForms, open_puzzle_form
from ratmaze.ui.screens.edit.paint_tool import SELECT, SHAPE, PaintTool
from ratmaze.ui.screens.edit.panels import (
    PALETTE_HEIGHT,
    Section,
    TilePalette,
    describe,
    draw_axes,
    draw_marquee,
    draw_status,
    draw_toolbox,
    tile_label,
)
from ratmaze.ui.screens.edit.region_commands import RegionCommands
from ratmaze.ui.screens.edit.select_tool import SelectTool
from ratmaze.ui.session.packs import ask_to_add
from ratmaze.ui.session.session import Session
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Action, Command, cycled
from ratmaze.ui.toolkit.layer import is_click
from ratmaze.ui.toolkit.layout import cut_bottom, cut_footer, cut_right, cut_top
from ratmaze.ui.toolkit.widgets import Hint

LARGEST_CHECKED_IN_MID_STROKE = 1_000_000  # cells; past it, a check begun in each frame would slow the stroke
TOOLS = {
    BRUSH: (phrase("Brush"), "B"),
    LINE: (phrase("Line"), "L"),
    RECTANGLE: (phrase("Rectangle"), "R"),
    FILL: (phrase("Fill"), "K"),
    SELECT: (phrase("Select"), "Ctrl+E"),
    SHAPE: (phrase("Generate inside a shape"), "Ctrl+G"),
}
MIRRORS = {
    Mirror(): ("mirror", phrase("Mirror drawing is off.")),
    Mirror(left_right=True): ("mirror", phrase("Mirror drawing: left and right.")),
    Mirror(top_bottom=True): ("mirror-down", phrase("Mirror drawing: top and bottom.")),
    Mirror(True, True): ("mirror-both", phrase("Mirror drawing: both ways.")),
}


class Edit(Screen):
    music = ""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.viewport = session.viewport
        self.overlay = False
        self._button: int | None = None  # the mouse button that is held
        self.palette = TilePalette()
        self._begin_check(session.maze)
        forms, add = EditForms(session), self.command
        self._gestures = [
            add("Paint", "", None, gesture=phrase("Left-drag")),
            add("Erase", "", None, gesture=phrase("Right-drag")),
            add("Move the rat or the cheese", "", None, gesture=phrase("Drag")),
            add("Type cells", "", None, gesture="0 1"),
        ]
        self.cursor = CellCursor(self, self.viewport)
        self.painter = PaintTool(session, self.cursor, self.palette, forms.generate_in_patch)
        self.selector = SelectTool(session, self.cursor, self.painter.commit)
        add("Use the tool at the cursor", Action.USE, self._use_tool)
        add("Entrance to the cursor", "A", partial(self._place_end, edits.ENTRANCE))
        add("Cheese to the cursor", "C", partial(self._place_end, edits.EXIT))
        add("", "0", partial(self._type, OPEN), repeats=True)
        add("Choose a tile, or type it", "", None, gesture=f"1–{len(self.palette.keys)}")
        for kind, digit in self.palette.keys.items():
            add("", digit, partial(self._press_digit, kind), repeats=True)
        add("Next tile", "N", self.palette.next_kind)
        self._next_variant = add("Next direction or letter", "D", self.palette.next_variant)
        add("", Action.STEP_BACK, partial(self._advance, -1), repeats=True)
        self._tools = {
            name: add(label, key, partial(self._choose_tool, name), icon=name)
            for name, (label, key) in TOOLS.items()
        }
        *brushes, select, shape = self._tools.values()
        self._mirror = add("Mirror drawing", "Ctrl+M", self._next_mirror, icon="mirror")
        self._erase = add("Erase with the left button", "X", self.palette.toggle_erasing, icon="erase")
        undo, redo = add_undo_commands(self, session.document.history, session.saver.note_change)
        self._overlay = add("Show route", "W", self._toggle_overlay)
        self._regions = regions = RegionCommands(self, self.painter, self.selector, forms)
        resize = add("Resize…", "Z", forms.resize)
        about = [add("Title…", "T", forms.title), add("World…", "Y", forms.world)]
        puzzle = add("Puzzle…", "U", partial(open_puzzle_form, session))
        pack = add("Add to a pack…", "Ctrl+P", self._add_to_pack)
        self._selection_section = Section(
            phrase("Selection"), [regions.transforms, [regions.generate, regions.cut]]
        )
        self._level_bar = bar = LevelBar(self)
        self._sections = [
            Section(phrase("Draw"), [[*brushes, self._erase], [select, self._mirror, shape], [undo, redo]]),
            Section(phrase("Whole maze"), [regions.transforms, [regions.generate, resize]]),
            Section(
                phrase("Level"),
                [
                    about,
                    [puzzle, self._overlay],
                    [regions.copy, regions.paste],
                    [bar.top_bar.new, bar.top_bar.open],
                    [bar.save, bar.save_as],
                    [pack],
                ],
            ),
        ]

    def _add_to_pack(self) -> None:
        document = self.session.document
        ask_to_add(self.app, titled(document.level, document.path), lambda: None)

    @property
    def maze(self) -> Maze:
        return self.selector.preview or self.painter.maze

    def _toggle_overlay(self) -> None:
        self.overlay = not self.overlay

    def _choose_tool(self, tool: str) -> None:
        self.painter.tool = tool
        if tool != SELECT:
            self.selector.select(None)

    def _use_tool(self) -> None:
        (self.selector if self.painter.tool == SELECT else self.painter).use_at_cursor()

    def _next_mirror(self) -> None:
        self.painter.mirror = cycled(MIRRORS, self.painter.mirror)
        self._mirror.icon, sentence = MIRRORS[self.painter.mirror]
        self.app.say(tr(sentence))

    def _place_end(self, end: int) -> None:
        self.cursor.shown = True
        self.painter.commit(edits.move_end(self.session.maze, end, self.cursor.cell))

    def _press_digit(self, kind: str) -> None:
        """At the keyboard's cursor it types the tile. With the mouse in use it only chooses, if it can."""
        palette = self.palette
        again = kind == palette.kind and not palette.erasing
        palette.choose_kind(kind)
        if self.cursor.shown or (again and palette.tile == WALL):
            self._type(palette.tile)
        elif again:
            palette.next_variant()

    def _type(self, tile: int) -> None:
        if tile != OPEN and self.cursor.cell in self.maze.ends:
            self.app.say(tr("The entrance and the cheese stay open."))
        if self.painter.commit(self.painter.mirror.place(self.session.maze, [(self.cursor.cell, tile)])):
            self._advance(1)

    def _advance(self, cells: int) -> None:
        """Along the row, and on to the next one."""
        here, maze = self.cursor.cell, self.maze
        row, col = divmod((here.row - 1) * maze.cols + here.col - 1 + cells, maze.cols)
        self.cursor.go_to(Cell(row + 1, col + 1) if 0 <= row < maze.rows else here)

    def finish_gesture(self) -> None:
        self._button = None
        self.painter.finish()
        self.selector.finish()

    def intercept(self, name: str) -> bool:
        self.selector.drop_if_stale()
        return self.painter.intercept(name) or self.selector.intercept(name)

    def handle(self, event: pygame.Event) -> bool:
        if self._is_second_button(event):
            return True
        self.selector.drop_if_stale()
        self.painter.continue_stroke(event)
        self.selector.follow_mouse(event)
        if self.viewport.handle(event):
            return True
        (self.selector.press if self.painter.tool == SELECT else self.painter.start_stroke)(event)
        return False

    def _is_second_button(self, event: pygame.Event) -> bool:
        """A drag belongs to the button that began it, and the other one is not heard until it ends."""
        if is_click(event):
            self._button = self._button or event.button
            return bool(event.button != self._button)
        if self._button and event.type == pygame.MOUSEBUTTONUP:
            if event.button != self._button:
                return event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
            self._button = None
        elif self._button and event.type == pygame.MOUSEMOTION and not event.buttons[self._button - 1]:
            self._button = None
        return False

    @property
    def animating(self) -> bool:
        checking = not self.check.done or self._checked is not self.maze
        return self.viewport.animating or (checking and not self.selector.preview)

    def _begin_check(self, maze: Maze) -> None:
        # The job must not refer to the screen, or both would outlive their use, with all their tables.
        self._findings: list[Check] = []
        self._checked, self.check = maze, Task(check(maze, self._findings.append))

    def update(self, seconds: float) -> None:
        self.painter.update()
        self.selector.drop_if_stale()
        if self.selector.preview:  # it may be past the limits
            return
        if self.painter.drawing and len(self.maze.tiles) > LARGEST_CHECKED_IN_MID_STROKE:
            return
        if self._checked is not self.maze:
            self._begin_check(self.maze)
        self.app.frame_budget.work_on(self.check)

    def arrange(self) -> None:
        body = self.body()
        self._side = cut_right(body, 248 if body.w > 900 else 216, 14)
        self._footer = cut_footer(body)
        self._status = cut_bottom(body, 40, 10)
        self._palette_strip = cut_top(body, PALETTE_HEIGHT, 8)
        cut_rulers(body, self.session.maze)
        self.viewport.place(self.session.maze, body)

    def _hints(self) -> list[Hint]:
        if self.painter.tool == SELECT:
            return self._regions.hints
        if self.painter.tool == SHAPE:
            return [Command("Make a maze of a patch of floor", gesture=phrase("Click"))]
        paint, *others = self._gestures
        return [(paint, tr("Erase") if self.palette.erasing else tile_label(self.palette.tile)), *others]

    def draw(self, canvas: Canvas) -> None:
        maze, outlined = self.maze, self.cursor.outlined(canvas)
        region, settled = self.selector.region, self.painter.maze
        found = self._findings[-1] if self._findings and self._checked is settled else None
        world = self.session.document.level.world
        scene = Scene(maze, rats=[still(at_start(maze))], outlined=outlined, world=world, as_tiles=True)
        if found and self.overlay and maze is settled:
            scene = replace(scene, trails=[Trail(found.route, SHORTEST_ALONE)], shaded=found.unreachable)
        self.viewport.draw(canvas, scene)
        draw_axes(canvas, self.viewport.camera.view, maze, self.painter.mirror)
        if region:
            draw_marquee(canvas, self.viewport.camera.view, region)
        draw_rulers(canvas, self.viewport.camera.view, maze, self.settings.origin)
        where = outlined[0].label(self.settings.origin) if outlined else ""
        where = f"{region.rows} × {region.cols}" if region else where
        facts = describe(found, settled, self.settings.origin) if found else ""
        draw_status(canvas, self._status, found, facts, self.check.share, where)
        self.draw_hints(canvas, self._footer, self._hints())
        self.palette.draw(canvas, self._palette_strip, self._next_variant.key_text)
        switches = {
            self._erase: self.palette.erasing,
            self._mirror: any(self.painter.mirror),
            self._overlay: self.overlay,
            self._level_bar.save: self.session.document.edited,
        }
        lit = [self._tools[self.painter.tool], *(command for command, on in switches.items() if on)]
        tools, whole, level = self._sections
        acted_on = self._selection_section if region else whole
        draw_toolbox(canvas, self._side, [tools, acted_on, level], lit)
        self._level_bar.draw(canvas)
