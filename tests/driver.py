"""Plays the real game with posted events, and a number for a clock."""

from itertools import groupby, pairwise, repeat
from operator import itemgetter
from pathlib import Path

from ratmaze.maze.directions import DIRECTIONS
from ratmaze.maze.tiles import TILES
from ratmaze.ui.dialogs.progress import Progress
from ratmaze.ui.game import Game
from ratmaze.ui.toolkit.keyboard import NAMED_KEYS

import pygame  # isort: skip - after ratmaze.ui, which silences its banner

KEY_CODES = {name: code for code, name in reversed(NAMED_KEYS.items())} | {"Shift": pygame.K_LSHIFT}
FRAME = 1000 / 60


def post(kind, **attributes):
    pygame.event.post(pygame.Event(kind, attributes))


def key_event(kind, name):
    mod = pygame.KMOD_LCTRL * ("Ctrl+" in name) | pygame.KMOD_LSHIFT * ("Shift+" in name)
    bare = name.removeprefix("Ctrl+").removeprefix("Shift+")
    position = getattr(pygame, f"KSCAN_{bare}", 0)
    post(kind, key=KEY_CODES.get(bare) or ord(bare.lower()), mod=mod, scancode=position, unicode="")


def arrows_along(maze, route):
    return [DIRECTIONS[maze.offsets.index(there - here)].arrow for here, there in pairwise(route)]


class Driver:
    def __init__(self, path=None, size=(1280, 720), solver=None, first="browser", **settings):
        """The game starts in the house, but most tests go on from the browser."""
        self.game = Game(settings)
        self.app, self.session = self.game.app, self.game.session
        self.game.solver_choice.solver, self.closed = solver, False
        if first != self.session.tab:
            self.session.show(first)
        pygame.event.clear()
        self.resize(size)
        if path:
            self.drop(path)

    def close(self):
        if not self.closed:
            self.closed = True
            self.game.__exit__()

    @property
    def screen(self):
        return self.app.layers[0]

    @property
    def dialog(self):
        return self.app.top if len(self.app.layers) > 1 else None

    @property
    def toast(self):
        return self.app.toast.text if self.app.toast else ""

    def frame(self, ms=FRAME):
        self.app.frame(ms)

    def wait(self, ms, frame=50):
        for _ in range(round(ms / frame)):
            self.frame(frame)

    def until(self, done, frame=50):
        for _ in range(100_000):
            if done():
                return
            self.frame(frame)
        raise AssertionError("it never happened")

    def settle(self):
        """One frame, and as many more as any job in the foreground needs. No time passes."""
        self.frame(0)
        self.until(lambda: not (isinstance(self.app.top, Progress) or self.app.waiting_events), frame=0)

    def resize(self, size):
        self.app.display.window.size = size
        post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.frame(0)

    def drop(self, path):
        post(pygame.DROPFILE, file=str(Path(path).absolute()))
        self.settle()

    def down(self, name):
        key_event(pygame.KEYDOWN, name)

    def up(self, name):
        key_event(pygame.KEYUP, name)

    def press(self, *names):
        for name in names:
            self.down(name)
            self.up(name)
            self.settle()

    def type(self, text):
        post(pygame.TEXTINPUT, text=text)
        self.settle()

    def fill_in(self, *texts):
        """A form's first fields, and then Enter."""
        for field, text in zip(self.dialog.fields, texts, strict=False):
            field.set_text(str(text))
        self.press("Enter")

    def tap_along(self, arrows):
        for arrow in arrows:
            self.press(arrow)
            self.wait(200, 100)

    def run_route(self, route, frame=100):
        maze = self.session.maze
        self.run_along(arrows_along(maze, route), frame, [TILES[maze.tiles[cell]].cost for cell in route[1:]])

    def run_along(self, arrows, frame=100, costs=None):
        """As a good player does: hold each key, and roll on to the next just before its corner."""
        now, cost, held = 0, 0, None
        for arrow, stretch in groupby(zip(arrows, costs or repeat(1), strict=False), itemgetter(0)):
            self.down(arrow)
            if held:
                self.up(held)
            held, cost = arrow, cost + sum(map(itemgetter(1), stretch))
            until = 50 + 125 * cost - 60
            while now < until:
                self.frame(step := min(frame, until - now))
                now += step
        self.wait(500, 100)
        self.up(held)
        self.frame(0)

    def pixel(self, cell):
        return tuple(map(round, self.viewport.camera.view.centre_of(*cell)))

    @property
    def viewport(self):
        return getattr(self.app.top, "viewport", self.session.viewport)

    def mouse(self, kind, pos, button=1):
        if kind == pygame.MOUSEMOTION:
            post(kind, pos=pos, rel=(0, 0), buttons=tuple(int(button == each) for each in (1, 2, 3)))
        else:
            post(kind, pos=pos, button=button)

    def drag_pixels(self, *points, button=1):
        self.mouse(pygame.MOUSEBUTTONDOWN, points[0], button)
        for point in points[1:]:
            self.mouse(pygame.MOUSEMOTION, point, button)
        self.mouse(pygame.MOUSEBUTTONUP, points[-1], button)
        self.settle()

    def drag(self, *cells, button=1):
        self.drag_pixels(*map(self.pixel, cells), button=button)

    def hotspot(self, name):
        """By its name, or by the label of its command."""
        return next(
            spot
            for spot in self.app.router.hotspots
            if name in (spot.name, getattr(spot.name, "label", None))
        )

    def click(self, name):
        x, y = self.hotspot(name).rect.center
        self.drag_pixels((round(x * self.app.display.scale), round(y * self.app.display.scale)))

    def picture(self, rect=None):
        surface = self.app.display.surface
        return pygame.image.tobytes(surface.subsurface(rect) if rect else surface, "RGB")

    def board_picture(self):
        return self.picture(self.viewport.camera.view.area)
