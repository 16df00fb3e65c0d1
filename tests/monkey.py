"""A monkey at the keyboard, the mouse and a gamepad, and a count of where it got to.

Blind input seldom finishes a level or fills in three forms, so it also does what the screen offers.
"""

import shutil
from collections import Counter
from pathlib import Path

import pygame

from ratmaze.files import library
from ratmaze.jobs import finish
from ratmaze.search.distances import cheapest_route
from ratmaze.ui.dialogs.progress import Progress
from ratmaze.ui.screens.race.marathon import start_marathon
from ratmaze.ui.screens.race.rush import start_rush
from ratmaze.ui.toolkit.keyboard import NAMED_KEYS
from tests.driver import KEY_CODES, arrows_along, post
from tests.files.sketches import drawn, plan
from tests.mazes import shipped
from tests.tour import UNCLEAR
from tests.ui.test_bringing_mazes import several, thin_walls, white_on_black
from tests.ui.test_friends import code
from tests.ui.test_packs import PACK

KEYS = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", *(set(NAMED_KEYS.values()) - {"F11"}), "Shift"]
KEYS = sorted(KEYS) + [*"←↑↓→"] * 4 + ["Enter", "Esc"] * 3 + [f"Ctrl+{key}" for key in "ZYSCXVNOIA+-←↓"]
TYPED = ["7x9", "1x2", "3x90", "2", "0.5", "迷宫", "<b>&", "00104", " ", "e\u0301\U0001f400", "why?", "a.pdf"]
MAZES = {
    "tiny.txt": "0 0",
    "pocket.txt": "0 0 0\n1 1 0\n",
    "blocked.txt": "0 1\n1 0",
    "unclear.txt": UNCLEAR,
    "broken.txt": "0 0 0\n0 0\n",
    "strip.txt": ("0 " * 400 + "\n") * 3,
    "field.txt": ("0 " * 150 + "\n") * 150,
}
MESSAGES = {
    "pack.txt": PACK,
    "cut pack.txt": PACK[:70],
    "run.txt": code(),
    "two runs.txt": f"try {code('小明', 40)} or {code('', 9, fog=True)}",
    "cut run.txt": code()[:-9],
    "answer.txt": "(1,1) (1,2) (1,3) (2,3)",
    "moves.txt": "RRDDLU",
    "no route.txt": "no path",
}
LEVELS = ["one-wall", "the-cat", "the-puddle", "under-the-mat", "go-with-the-flow", "cat-in-a-box"]
WORKSHEET = "pocket.txt", "S X [worksheet] 2 Enter Enter Enter"
GLANCE = "pocket.txt", "Esc Esc P S → Space"
ERRANDS = [
    WORKSHEET,
    ("pocket.txt", "S → X [step.pdf] Enter X [maze.png] Enter"),
    ("pocket.txt", "S D D [RIGHT] Enter N"),
    ("pocket.txt", "S A [bfs] End N N"),
    ("pocket.txt", "S G → ↓"),
    ("pocket.txt", "S answer.txt"),
    ("pocket.txt", "E Ctrl+A Ctrl+C Ctrl+V"),
    ("pocket.txt", "E Ctrl+A G"),
    ("pocket.txt", "P → → ↓"),
    ("pocket.txt", "V → → ↓"),
    GLANCE,
    ("pocket.txt", "drawing.png C → Enter"),
    ("run.txt", "T [watch]"),
    ("run.txt", "→ → ↓ Ctrl+C Ann Enter"),
    ("pack.txt", "Ctrl+→ Ctrl+E Enter Ann Enter Enter"),
    ("pack.txt", "Ctrl+E ↓ Enter Coffee Enter Ctrl+D"),
    ("pack.txt", "Ctrl+R → → → → → → → →"),
    ("pack.txt", "[endless] → Enter ↓ Enter ABCDE Enter"),
]
"""Ways to what lies deep: a file to drop, and then keys, [buttons], more files and text to type."""
LONGEST_WALK = 60  # moves


class Monkey:
    def __init__(self, game, rng):
        self.game, self.app, self.rng = game, game.app, rng
        self.reached, self.events = Counter(), 0
        self._route_event, self.app.router.route = self.app.router.route, self._count
        for name, text in (MAZES | MESSAGES).items():
            Path(name).write_text(text, "utf-8")
        names = [*MAZES, *MESSAGES, "missing.txt", ".", *(shutil.copy(shipped(name), ".") for name in LEVELS)]
        self._files = [*(Path(name).absolute() for name in names), several(), thin_walls(), white_on_black()]
        drawn(plan(1, "round", 5), scale=0.4).save("drawing.png")
        self._files.append(Path("drawing.png").absolute())
        self._texts = [*MESSAGES.values(), MAZES["pocket.txt"], UNCLEAR, several().read_text(), ""]
        self._chances = {
            self.tap_key: 16,
            self.hold_key: 3,
            self.release_key: 5,
            self.press_mouse: 6,
            self.release_mouse: 5,
            self.move_mouse: 10,
            self.turn_wheel: 3,
            self.type_text: 3,
            self.press_pad: 5,
            self.tilt_pad: 3,
            self.disturb_window: 0.7,
            self.resize: 0.1,
            self.use_shortcut: 12,
            self.click_button: 6,
            self.drag_on_board: 2,
            self.drag_rat: 0.3,
            self.agree: 2,
            self.drop_file: 0.4,
            self.drop_level: 0.15,
            self.drop_text: 0.15,
            self.paste: 0.2,
            self.walk_to_exit: 0.15,
            self.begin_series: 0.1,
            self.run_errand: 0.4,
            self.dismiss: 3,
            self.freeze: 0.1,
        }

    def act(self):
        (action,) = self.rng.choices(list(self._chances), list(self._chances.values()))
        action()
        self.reached[action.__name__] += 1
        if self.rng.random() < 0.2:
            self._frame(self.rng.choice([0, 16, 16, 100]))

    def tap_key(self):
        self._tap(self.rng.choice(KEYS))

    def hold_key(self):
        self.game.down(self.rng.choice(KEYS))

    def release_key(self):
        self.game.up(self.rng.choice(KEYS))

    def press_mouse(self):
        self.game.mouse(pygame.MOUSEBUTTONDOWN, self._point(), self._button())

    def release_mouse(self):
        self.game.mouse(pygame.MOUSEBUTTONUP, self._point(), self._button())

    def move_mouse(self):
        self.game.mouse(pygame.MOUSEMOTION, self._point(), self.rng.choice([0, self._button()]))

    def turn_wheel(self):
        post(pygame.MOUSEWHEEL, x=0, y=self.rng.randint(-4, 4))

    def type_text(self):
        post(pygame.TEXTINPUT, text=self.rng.choice(TYPED))

    def press_pad(self):
        pad, button = self.rng.randrange(2), self.rng.randrange(pygame.CONTROLLER_BUTTON_DPAD_RIGHT + 1)
        post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
        if self.rng.random() < 0.9:
            post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)

    def tilt_pad(self):
        pad, travel = self.rng.randrange(2), self.rng.choice([0, 0, self.rng.randint(-32768, 32767)])
        post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=self.rng.randrange(6), value=travel)
        if self.rng.random() < 0.1:
            post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)

    def disturb_window(self):
        kinds = pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.QUIT
        post(self.rng.choice(kinds))

    def resize(self):
        self.game.resize((self.rng.randint(800, 1300), self.rng.randint(600, 800)))

    def use_shortcut(self):
        keys = [command.keys[0] for command in self.app.top.commands if command.keys and command.enabled()]
        if keys := list(filter(is_key, keys)):
            self._shortcut(self.rng.choice(keys))

    def click_button(self):
        self._drag([self._point(on_button=1)])

    def drag_on_board(self):
        self._drag([self._point(on_button=0) for _ in range(self.rng.randint(2, 4))])

    def drag_rat(self):
        if route := self._route():
            view, maze = self.game.screen.viewport.camera.view, self._walk().maze
            self._drag([tuple(map(round, view.centre_of(*maze.cell(each)))) for each in route[:8]])

    def agree(self):
        """Take what each dialog proposes, and give its work some time."""
        for _ in range(4):
            self._frame(0)
            if not self.game.dialog:
                return
            self._tap("Enter")
            self._wait_for_job()

    def dismiss(self):
        if self.game.dialog:
            self._tap("Esc")

    def run_errand(self):
        file, steps = self.rng.choice(ERRANDS)
        self.do_errand(file, steps, self.rng.randint(2, 12))

    def do_errand(self, file, steps, stop_after=None):
        for name in ("tiny.txt", file):  # it may have saved over them, and then deleted them as its own
            Path(name).write_text((MAZES | MESSAGES)[name], "utf-8")
        self.app.close_dialogs()
        post(pygame.WINDOWFOCUSLOST)  # which lets go of whatever is held
        if self.game.session.document.edited:
            self._take_step("tiny.txt")
            self._take_step("D")
        for step in (file, *steps.split()[:stop_after]):
            self._take_step(step)

    def drop_file(self):
        post(pygame.DROPFILE, file=str(self.rng.choice(self._files)))

    def drop_level(self):
        post(pygame.DROPFILE, file=str(self.rng.choice(library.campaign())))

    def drop_text(self):
        for line in self.rng.choice(self._texts).splitlines():
            post(pygame.DROPTEXT, text=line)

    def paste(self):
        pygame.scrap.put_text(self.rng.choice(self._texts))
        self._tap("Ctrl+V")

    def walk_to_exit(self):
        if route := self._route()[:LONGEST_WALK]:
            for arrow in arrows_along(self._walk().maze, route):
                self._tap(arrow)
                self._frame(100)
                self._frame(100)

    def begin_series(self):
        self._frame(0)
        if self.game.dialog or self.game.session.document.edited:
            return
        with self.app.reporting_problems():
            if self.rng.random() < 0.5:
                start_rush(self.game.session, None)
                self._frame(4000)
            else:
                self.game.app.start(start_marathon(self.game.session, "Mine", self._files[:3]))
        for _ in range(self.rng.randrange(4)):
            self.walk_to_exit()
        if self.rng.random() < 0.4:
            self._frame(200_000)

    def freeze(self):
        self._frame(self.rng.choice([4000, 200_000]))

    def _take_step(self, step):
        if step.startswith("["):
            for spot in [spot for spot in self.app.router.hotspots if step[1:-1] in str(spot.name)][:1]:
                self._drag([self._middle(spot)])
        elif step.endswith((".txt", ".png")):
            post(pygame.DROPFILE, file=str(Path(step).absolute()))
        elif self.app.top.typing and step not in KEY_CODES:
            post(pygame.TEXTINPUT, text=step)
        elif is_key(step):
            self._shortcut(step)
        self._wait_for_job()
        for _ in range(2 * (step in "←↑↓→")):
            self._frame(100)

    def _wait_for_job(self):
        self._frame(0)
        for _ in range(300):
            if isinstance(self.app.top, Progress):
                self._frame(0)

    def _middle(self, spot):
        return tuple(round(part * self.app.display.scale) for part in spot.rect.center)

    def _count(self, event):
        self.events += 1
        self._route_event(event)

    def _tap(self, key):
        self.game.down(key)
        self.game.up(key)

    def _shortcut(self, key):
        shifted = any(command.needs_shift and key in command.keys for command in self.app.top.commands)
        self._tap("Shift+" * shifted + key)

    def _button(self):
        return self.rng.choice([1, 1, 1, 2, 3])

    def _point(self, on_button=0.4):
        if (spots := self.app.router.hotspots) and self.rng.random() < on_button:
            return self._middle(self.rng.choice(spots))
        return tuple(self.rng.randint(-20, side + 20) for side in self.app.display.surface.size)

    def _drag(self, points):
        self.game.mouse(pygame.MOUSEBUTTONDOWN, points[0])
        for point in points[1:]:
            self.game.mouse(pygame.MOUSEMOTION, point)
        self.game.mouse(pygame.MOUSEBUTTONUP, points[-1])

    def _walk(self):
        screen = self.app.top
        return screen.series.leg if hasattr(screen, "series") else getattr(screen, "walk", None)

    def _route(self):
        """The cells from the entrance to the exit, if a rat is waiting at the entrance."""
        self._frame(0)
        if (walk := self._walk()) and walk.you.moves:
            self._tap("R")
            self._frame(0)
        if walk := self._walk():
            return finish(cheapest_route(walk.you.rules)).tolist()
        return []

    def _frame(self, ms):
        self.game.frame(ms)
        self.reached.update(places(self.game))


def is_key(name):
    bare = name.removeprefix("Ctrl+").removeprefix("Shift+")
    return len(bare) == 1 or bare in KEY_CODES


def places(game):
    """The names of all that is in view."""
    screen = game.screen
    name = type(screen).__name__
    yield type(game.app.top).__name__
    if game.dialog and type(game.dialog).__name__ in ("Form", "Menu", "FileDialog", "Progress"):
        yield f"“{game.dialog.title}”"
    if name != "Browser":
        yield from (f"tile: {tile.name}" for tile in game.session.maze.kinds)
    if name == "Solve":
        yield f"view: {screen.views.showing.name.lower()}"
    states = {
        "a pack": name == "Browser" and screen.folder,
        "predicting": name == "Solve" and screen.prediction,
        "an answer": name == "Solve" and screen.answer,
        "a region": name == "Edit" and screen.selector.region,
        "a region being pasted": name == "Edit" and screen.selector.pasting,
        "a friend's ghost": name == "RaceScreen" and screen.friends.replays,
        f"the end of {name}": screen.series.over
        if hasattr(screen, "series")
        else hasattr(screen, "walk") and screen.walk.finished,
    }
    yield from (state for state, holds in states.items() if holds)
