"""The cat: where it is in a move, what mood it is in, and where it would go next."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from ratmaze.maze.directions import Direction
from ratmaze.maze.grid import NOWHERE
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import CAT
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.scene import Change, Scene
from ratmaze.ui.board.tile_art import FRAMES
from ratmaze.ui.toolkit import art

CAT_SIZE = 1.18  # cells
BLINK_EVERY = 29  # beats
POSTURES = {"crouching": (1.1, 0.8), "pouncing": (0.96, 1.14), "sulking": (1, 0.94)}  # width and height
WIGGLE = 0.02  # cells from side to side, as it crouches
TRACK = "#c9690f"


class CatPose(NamedTuple):
    cell: int  # the nearest
    place: Vector2  # (row, column)
    mood: str = "watching"
    height: float = 0  # cells off the floor
    watched: int = NOWHERE


def cat_steps(change: Change) -> list[int]:
    """The cells that the cat passes through, its first included, with time running forwards."""
    rules, (earlier, later, _) = change.rules, change.forwards
    first, (rat, _, last) = rules.states.situation(earlier).cat, rules.states.situation(later)
    path = rules.cat_path(first, rat)
    if first == last or path[-1] != last:  # it stayed, or a solver has jumped to a far state
        return [rules.states.situation(change.after).cat]
    return list(dict.fromkeys([first, *path]))


def pose_in(scene: Scene) -> CatPose | None:
    if scene.change:
        return _pose_during(scene.change) if scene.change.rules.has_cat else None
    if scene.maze.plain or not any(tile.cat for tile in scene.maze.kinds):
        return None
    cell = scene.maze.tiles.index(CAT)
    return CatPose(cell, Vector2(scene.maze.cell(cell)), watched=scene.maze.start)


def _pose_during(change: Change) -> CatPose:
    rules, (_, later, done), steps = change.rules, change.forwards, cat_steps(change)
    along = done * (len(steps) - 1)
    here, there = (Vector2(rules.maze.cell(steps[step])) for step in (math.floor(along), math.ceil(along)))
    cell, rat = steps[round(along)], rules.states.cell(change.after)
    mood, height = "watching", 0.14 * math.sin(math.pi * (along % 1))
    if rules.caught(later) and done == 1:
        mood = "smug"
    elif rules.caught(later) and done > 0:
        mood, height = "pouncing", 0.55 * math.sin(math.pi * done)
    elif done in (0, 1) or len(steps) == 1:
        if rules.cat_path(cell, rat)[0] == cell or rules.won(change.after):
            mood = "sulking"
        elif _could_pounce(rules, change.after):
            mood = "crouching"
    return CatPose(cell, here.lerp(there, along % 1), mood, height, rat)


def _could_pounce(rules: Rules, state: int) -> bool:
    """Whether one wrong move would be the rat's last."""
    return any(rules.caught(rules.after(state, way) or state) for way in rules.ways(state))


def draw_cat(
    surface: Surface, view: View, scene: Scene, pose: CatPose, size: float, beat: int | None
) -> None:
    height, beat = (0, 0) if beat is None else (pose.height, beat)
    wiggle = WIGGLE * (0, 1, 0, -1)[beat % 4] * (pose.mood == "crouching")
    mood, shown = pose.mood, [f"frame-{beat % FRAMES}"]
    if mood == "watching" and _blinks(beat):
        mood = "blinking"
    elif mood != "smug":
        down, across = Vector2(scene.maze.cell(pose.watched)) - pose.place
        upright = "level" if 2 * abs(down) <= abs(across) else "down" if down > 0 else "up"
        sideways = "ahead" if 2 * abs(across) <= abs(down) else "right" if across > 0 else "left"
        shown.append(f"look-{upright}-{sideways}")
    picture = _picture(round(CAT_SIZE * size), mood, *shown)
    x, y = view.centre_of(pose.place.x - 0.1 - height, pose.place.y + wiggle)
    surface.blit(picture, picture.get_rect(midbottom=(x, y + CAT_SIZE * size / 2)))


@lru_cache(64)
def _picture(size: int, mood: str, *shown: str) -> Surface:
    picture = art.parts("art/tiles/cat", size, mood, *shown)
    return pygame.transform.smoothscale_by(picture, POSTURES[mood]) if mood in POSTURES else picture


def draw_eyes(surface: Surface, view: View, scene: Scene, size: float, beat: int | None) -> bool:
    """Fog hides all of a prowling cat but its eyes. Says whether they are in view."""
    pose = pose_in(scene) if scene.change and scene.sight is not None else None
    if not pose or scene.sees(pose.cell):
        return False
    centre, lids = view.centre_of(*pose.place), "shut" if _blinks(beat or 0) else "open"
    art.put(surface, art.parts("art/cat-eyes", round(CAT_SIZE * size), lids), centre)
    return view.area.collidepoint(centre)


def _blinks(beat: int) -> bool:
    return beat % BLINK_EVERY == BLINK_EVERY - 1


def draw_forecast(surface: Surface, view: View, scene: Scene, pose: CatPose, size: float) -> None:
    """Its outline wherever it would stop, with the arrows that would bring it. A fatal move has a cross."""
    maze = scene.maze

    def centre(cell: int) -> Vector2:
        return Vector2(view.centre_of(*maze.cell(cell)))

    arrivals: dict[int, list[Direction]] = {}
    for move in scene.foreseen:
        steps, states = cat_steps(move), move.rules.states
        origin, target = states.cell(move.before), states.cell(move.after)
        if move.rules.won(move.after) or not all(map(scene.sees, steps)):
            continue
        if move.rules.caught(move.after):
            cross = art.picture("art/fatal", round(0.36 * size))
            art.put(surface, cross, centre(origin).lerp(centre(target), 0.6))
            continue
        arrivals.setdefault(steps[-1], []).append(Direction(maze.offsets.index(target - origin)))
        for here, there in pairwise(steps):
            for share in (0.4, 0.6):
                dot = art.ring(math.ceil(0.04 * size), TRACK)
                art.put(surface, dot, centre(here).lerp(centre(there), share))
    for cell, ways in arrivals.items():
        if cell != pose.cell:
            art.put(surface, art.picture("art/cat-outline", round(0.92 * size)), centre(cell))
        side = round(size * min(0.32, 0.96 / len(ways)))
        for number, way in enumerate(ways):
            offset = (number - (len(ways) - 1) / 2) * side, 0.38 * size
            art.put(surface, art.parts("art/arrow-key", side, way.name.lower()), centre(cell) + offset)
