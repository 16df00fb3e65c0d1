"""What Play and Race share: a rat that the player steers, and a card of results when it gets there."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from ratmaze.i18n import joined, tr
from ratmaze.maze.grid import Grid, Maze
from ratmaze.maze.level import Level
from ratmaze.maze.tiles import TILES, WALL, Tile
from ratmaze.race.fog import IN_SIGHT
from ratmaze.race.run import REWIND, Run, Way
from ratmaze.race.walk import Walk
from ratmaze.ui.board import meal
from ratmaze.ui.board.rat_animator import RatAnimator, tile_sound
from ratmaze.ui.board.scene import Change, Rat, Scene, Trail, change_of, position
from ratmaze.ui.board.viewport import ARROWS, Viewport, add_direction_commands
from ratmaze.ui.screens.common import result
from ratmaze.ui.screens.common.awards import draw_confetti
from ratmaze.ui.screens.common.screen import Screen
from ratmaze.ui.session import chapters
from ratmaze.ui.toolkit import widgets
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.commands import Action, Command
from ratmaze.ui.toolkit.layer import is_click
from ratmaze.ui.toolkit.layout import cut_footer, cut_right, cut_top

CELEBRATION = 2.0  # seconds after the finish, by which all is still again
SMALLEST_WALKABLE = 12  # units a cell; where the whole maze would be smaller, the camera follows the rat


def special_tiles(maze: Maze) -> list[Tile]:
    """One of each kind that it has, besides floor and wall."""
    return list({tile.name: tile for tile in maze.kinds if tile not in TILES[: WALL + 1]}.values())


class Walker:
    def __init__(
        self,
        screen: Screen,
        verb: str,
        on_finish: Callable[[], object],
        *,
        viewport: Viewport | None = None,
    ) -> None:
        """`verb` names the walking in hints and help. Call `begin` before anything else.

        The viewport is the open level's unless one is given.
        """
        self._screen, self._app = screen, screen.app
        self._viewport = viewport or screen.session.viewport
        self._on_finish = on_finish
        self._tells_rules = False
        self.before_start: Callable[[], object] | None = None  # what winding back does when no trail is left
        self.arrows = add_direction_commands(screen, verb, self._press, lambda way: self.walk.release(way))
        self.rewind = screen.command("Wind back", "", self._rewind_once, gesture="Z")
        held = screen.command("", (Action.STEP_BACK, "Z", "Ctrl+Z"), partial(self._press, REWIND))
        held.release = lambda: self.walk.release(REWIND)

    def begin(self, walk: Walk, steerable: bool = True, world: str | None = None) -> None:
        """The world is the open level's unless one is given."""
        self._world = world
        self._steerable = steerable
        self.walk = walk
        self.animator = RatAnimator(walk.maze, walk.stride)
        self.since_finish: float | None = None  # seconds
        self._viewport.camera.following = True
        self._screen.focus = None
        self._updated_at = self._app.clock
        self._heard = len(walk.you.moves) if walk.tick else 0  # moves that have made their sound
        self._last_bump = walk.steering.bump
        self._idle_pointer = self._app.router.pointer  # where it lay at the last key, pointing at nothing

    def add_next_command(self) -> Command:
        """On to the next level, once this one is finished."""
        command = chapters.next_level(self._screen.session)
        command.enabled = lambda: self.walk.finished
        self._screen.commands.append(command)
        return command

    @property
    def animating(self) -> bool:
        """For a screen that shows the clock."""
        return self.walk.running or self.moving

    @property
    def moving(self) -> bool:
        walking = self.walk.running and self.walk.tick <= self.walk.you.arrival
        celebrating = self.since_finish is not None and self.since_finish < CELEBRATION
        return walking or celebrating or self.animator.animating or self._viewport.animating

    def arrange(self) -> None:
        self.arrows.gesture = self._app.router.keyboard.walking_keys if self._app.settings.wasd else ARROWS
        body = self._screen.body()
        self.hud, self.footer = cut_top(body, 56, 4), cut_footer(body)
        self.card = cut_right(body, result.WIDTH, 16) if self.walk.finished else FRect()
        self._viewport.place(self.walk.maze, body, 0 if self.walk.finished else SMALLEST_WALKABLE)

    def handle(self, event: pygame.Event, edit_tab: Command) -> bool:
        if self._viewport.handle(event):
            return True
        if is_click(event) and self._viewport.pointed_at:
            self._app.say(tr("The arrow keys walk the rat. To change walls, open the Edit tab."), edit_tab)
        return False

    def extra_hints(self, fit: Command) -> list[widgets.Hint]:
        rewind: list[widgets.Hint] = [] if self.walk.maze.plain else [self.rewind]
        return rewind if self._viewport.camera.shows_all else [*rewind, (fit, tr("Whole maze"))]

    def _press(self, way: Way) -> None:
        self._viewport.camera.following, self._idle_pointer = True, self._app.router.pointer
        if way is REWIND and self.before_start and not self.walk.you.can_go(REWIND):
            self.before_start()
        elif self._steerable:
            late_turns = len(self.walk.late_turns)
            self.walk.press(way)
            if len(self.walk.late_turns) > late_turns:  # another move has taken the last one's place
                self._heard -= 1
                self._viewport.drop_sparks()

    def _rewind_once(self) -> None:
        """For a click, which has no release."""
        self._press(REWIND)
        self.walk.release(REWIND)

    def interrupt(self) -> None:
        self.walk.steering.release_all()

    def update(self, seconds: float) -> None:
        walk, calm = self.walk, self._app.settings.reduced_motion
        walk.stall(max(0, self._app.clock - self._updated_at - seconds))  # a freeze, or a dialog on top
        walk.advance(seconds)
        self._updated_at = self._app.clock
        stride = walk.stride
        self.animator.update(seconds, stride, calm)
        self.animator.wait(seconds, calm or walk.finished)
        self._viewport.camera.follow(position(walk.maze, stride))
        if len(walk.you.moves) > self._heard:
            self._heard = len(walk.you.moves)
            self._sound_move(walk.you)
        if (bump := walk.steering.bump) and bump is not self._last_bump:
            self._last_bump = bump
            self.animator.bump(walk.you.heading if bump.way is REWIND else bump.way)
            self._app.sounds.play("bump")
        if self.since_finish is not None:
            if self.since_finish < meal.BITES[0] <= self.since_finish + seconds:
                self._app.sounds.play("nibble")
            self.since_finish += seconds
        elif walk.finished:
            self.since_finish = CELEBRATION if calm else 0
            self._learn_tiles()
            self._screen.session.note_won()
            self._on_finish()

    def _new_tiles(self, maze: Maze) -> list[Tile]:
        """The first two kinds, since no more rules fit above the board."""
        known = self._app.settings.known_tiles
        return [tile for tile in reversed(special_tiles(maze)) if tile.name not in known][:2]

    def _learn_tiles(self) -> None:
        if self._tells_rules and (names := [tile.name for tile in self._new_tiles(self.walk.maze)]):
            self._app.store.set("known_tiles", [*self._app.settings.known_tiles, *names])

    def note(self, level: Level) -> str:
        """For above the board: the rule of each tile not yet won with, and then the maker's note."""
        self._tells_rules = True
        rules = [
            tr("{tile}: {rule}.", tile=tr(tile.label), rule=tr(tile.rule))
            for tile in self._new_tiles(level.maze)
        ]
        return joined(*rules, "" if level.is_puzzle else level.text("note"))  # that one is about Outwit

    def _sound_move(self, you: Run) -> None:
        name = "rewind" if you.move.way is REWIND else tile_sound(you.rules, you.previous_state, you.state)
        self._app.sounds.play(name or "step", height=0 if name else 0.1 * (self._heard % 2))

    @property
    def predicament(self) -> str:
        """What to say once the rat can only wind back."""
        you = self.walk.you
        if not self.walk.running or self.walk.tick < you.arrival or you.rules.ways(you.state):
            return ""
        if you.rules.caught(you.state):
            return tr("Caught! Wind the thread back.")
        return tr("No way on from here. Wind the thread back.")

    def draw_predicament(self, canvas: Canvas) -> None:
        """On the board, where a racer is looking, but in the half that the rat is not in."""
        if not (text := self.predicament):
            return
        area, rewind = self._viewport.area, replace(self.rewind, keys=(Action.STEP_BACK,))
        _, y = self._viewport.point_of(self.walk.you.cell)
        away = 1 if y <= area.centery else -1
        place = FRect(0, 0, widgets.button_width(canvas, rewind, text=text) + 24, 44)
        place.center = area.centerx, area.centery + away * area.h / 3
        canvas.box(place.inflate(8, 8), canvas.theme.ground, 13)
        widgets.button(canvas, place, rewind, lit=True, text=text)

    def scene(self, trails: Sequence[Trail], others: Sequence[Rat] = (), sight: Grid | None = None) -> Scene:
        """The level as the player's rat has left it, with that rat on top of any others."""
        you, rat = self.walk.you, self.animator.rat
        rat = rat._replace(pose=rat.pose._replace(lunge=rat.pose.lunge + self.walk.overshoot))
        return Scene(
            you.maze,
            trails,
            [*others, rat],
            sight,
            meal=self.since_finish,
            world=self._screen.session.document.level.world if self._world is None else self._world,
            change=change_of(you, rat.stride.progress),
            foreseen=self._foreseen(sight),
        )

    def _foreseen(self, sight: Grid | None) -> list[Change]:
        """Pointing beside the rat shows the cat's answer to that move; at either of them, to every move."""
        you, rules = self.walk.you, self.walk.you.rules
        cat = rules.holdings(you.state).cat
        unseen = sight is not None and sight[cat] != IN_SIGHT
        if not rules.has_cat or unseen or self.walk.tick < you.arrival or self.walk.finished:
            return []
        moves = [Change(rules, you.state, rules.after(you.state, way) or 0) for way in rules.ways(you.state)]
        cell = self._viewport.pointed_at if self._app.router.pointer != self._idle_pointer else None
        pointed = you.maze.index(cell) if cell else None
        chosen = [move for move in moves if rules.states.cell(move.after) == pointed]
        return chosen or (moves if self._app.settings.foresee_cat or pointed in (you.cell, cat) else [])

    def draw_finish(self, canvas: Canvas, outcome: result.Result, buttons: list[Command]) -> None:
        result.draw_result(canvas, self.card, outcome, buttons, self.since_finish or 0)
        self.draw_confetti(canvas)

    def draw_confetti(self, canvas: Canvas) -> None:
        """Once the cheese is eaten, so as not to hide that."""
        age = (self.since_finish or 0) - meal.SWALLOWED
        draw_confetti(canvas, self._viewport.point_of(self.walk.maze.exit), age)
