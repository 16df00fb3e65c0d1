"""Tiles, worlds, fog and small movements, as they reach the screen."""

import random
from itertools import combinations

import numpy as np
import pytest

from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.level import WORLDS
from ratmaze.maze.rules import Rules
from ratmaze.maze.tiles import TILES, WALL
from ratmaze.race.fog import UNSEEN, Fog
from ratmaze.search.marks import at_start
from ratmaze.ui.board.camera import View
from ratmaze.ui.board.cat import pose_in
from ratmaze.ui.board.palette import world_palette
from ratmaze.ui.board.rat_animator import still
from ratmaze.ui.board.renderer import Renderer
from ratmaze.ui.board.scene import Change, Scene
from ratmaze.ui.board.tile_art import tile_picture
from ratmaze.ui.toolkit.canvas import Canvas
from ratmaze.ui.toolkit.loop import BEATS_PER_SECOND, RESTS_AFTER
from ratmaze.ui.toolkit.theme import theme_named

import pygame  # isort: skip - after ratmaze.ui, which silences its banner

MUD = [tile.name for tile in TILES].index("mud")
LIVELY = "S > > 0 ~ ~ 1 M", "0 1 1 a 0 E 1 0"


def scattered(seed, tiles=2):
    rng = np.random.default_rng(seed)
    return Maze.of(rng.integers(0, tiles, (11, 15)))


def drawn(scene, cell=24, theme="dark"):
    """Indexed by row, then column, of pixels."""
    surface = pygame.Surface([cell * side for side in scene.maze.ringed.shape[::-1]], 0, 32)
    Renderer().draw(Canvas(surface, theme_named(theme)), View(surface.get_rect(), cell, 0, 0), scene)
    return pygame.surfarray.array3d(surface).swapaxes(0, 1)


def luminance(colours):
    return (np.asarray(colours)[..., :3] / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)


def lightness_without_green(colours):
    """From 0 to 100, under deuteranopia as Machado, Oliveira and Fernandes simulate it."""
    seen = ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969))
    return 116 * np.cbrt((colours / 255) ** 2.2 @ np.transpose(seen) @ (0.2126, 0.7152, 0.0722)) - 16


@pytest.fixture
def play(start, tmp_path):
    def play(*rows, world="", **settings):
        path = tmp_path / "level.txt"
        path.write_text("\n".join(["format: ratmaze 2", *[f"world: {world}"] * bool(world), *rows, ""]))
        game = start(path, **settings)
        game.press("P")
        return game

    return play


def cell_picture(game, cell):
    side = game.viewport.camera.view.cell // 2
    return game.picture(pygame.Rect(0, 0, side, side).move_to(center=game.pixel(cell)))


def redraws(game, ms):
    count = 0
    for _ in range(ms // 20):
        game.app.display.surface.set_at((0, 0), "black")
        game.frame(20)
        count += any(game.app.display.surface.get_at((0, 0))[:3])
    return count


def test_every_tile_has_a_picture_of_its_own():
    assert len({pygame.image.tobytes(tile_picture(tile, 32), "RGBA") for tile in TILES}) == len(TILES)


def test_keys_differ_in_outline_and_not_only_in_colour():
    outlines = [pygame.surfarray.array_alpha(tile_picture(tile, 64)) > 200 for tile in TILES if tile.gives]
    assert all((one != other).sum() > 60 for one, other in combinations(outlines, 2))


def test_each_world_differs_but_not_in_the_light_theme():
    scenes = [Scene(scattered(1), world=world) for world in ("", *WORLDS)]
    assert len({drawn(scene).tobytes() for scene in scenes}) == len(scenes)
    assert len({drawn(scene, theme="light").tobytes() for scene in scenes}) == 1


@pytest.mark.parametrize("cell", [4, 9, 14, 40])
@pytest.mark.parametrize("world", WORLDS)
def test_every_floor_is_lighter_than_every_wall(world, cell):
    maze = scattered(2)
    pixels = luminance(drawn(Scene(maze, world=world, cheese=False), cell))
    cells = pixels.reshape(maze.rows + 2, cell, -1, cell).mean((1, 3))[3:]  # below the spool
    walls = maze.ringed[3:] == WALL
    assert cells[~walls].min() > 1.5 * cells[walls].max()


@pytest.mark.parametrize("world", WORLDS)
def test_trails_stand_out_from_the_floor(world):
    palette = world_palette(theme_named("dark"), world)
    floor = luminance(pygame.Color(palette.floor_check))
    for colour in (palette.trail, palette.rival, palette.shortest):
        assert (floor + 0.05) / (luminance(pygame.Color(colour)) + 0.05) > 2.4


@pytest.mark.parametrize("world", WORLDS)
def test_without_green_cones_mud_is_still_between_wall_and_floor(world):
    maze = Maze.of([[0, 0, 0, 0, 0], [0, MUD, 0, WALL, 0], [0, 0, 0, 0, 0]])
    cells = lightness_without_green(drawn(Scene(maze, world=world), 40)).reshape(5, 40, 7, 40)
    mud, floor, wall = cells[2, 10:30, 2:5, 10:30].mean((0, 2))
    assert wall + 20 < mud < floor - 10


def test_the_rival_differs_from_the_player_in_lightness_and_outline():
    maze = Maze.of([[0] * 3] * 3)
    middle = at_start(maze)._replace(origin=(cell := maze.index(Cell(2, 2))), target=cell)
    bare = drawn(Scene(maze), 60)
    player, rival = (drawn(Scene(maze, rats=[still(middle, coat)]), 60) for coat in ("grey", "rival"))
    yours, theirs = ((picture != bare).any(2) for picture in (player, rival))
    assert (yours != theirs).sum() > 0.2 * yours.sum()
    light, dark = (np.median(lightness_without_green(each)[yours & theirs]) for each in (player, rival))
    assert light > dark + 20
    assert not yours[:, : 2 * 60 - 3].any(), "its tail is in the cell behind"


@pytest.mark.parametrize("world", WORLDS)
def test_nothing_on_a_wall_is_as_light_as_the_floor(world):
    maze = Maze.of(np.pad([[0, 0]], ((15, 0), (0, 18)), constant_values=WALL))
    walls = lightness_without_green(drawn(Scene(maze, world=world), 40))[3 * 40 : 15 * 40]  # below the spool
    assert (walls > 60).mean() < 0.001


def test_a_small_board_fills_its_space(play):
    view = (game := play("S 0 0", "1 1 0", "E 0 0")).viewport.camera.view
    assert view.outline(game.session.maze).h > 0.9 * view.area.h


def test_what_is_taken_vanishes_and_comes_back_when_wound_back(play):
    game = play("S * b 0 0 B 0 E", "0 0 0 0 0 1 1 1", reduced_motion=True)

    def shows(cell, colour):
        return bytes.fromhex(colour) in cell_picture(game, cell)

    def crumb_key_door_and_cloche():
        return (
            shows((1, 2), "b8672c"),
            shows((1, 3), "4aa8ff"),
            shows((1, 6), "4aa8ff"),
            not shows((1, 8), "f7ae1e"),
        )

    assert crumb_key_door_and_cloche() == (True, True, True, True)
    game.tap_along("→→↓")
    assert crumb_key_door_and_cloche() == (False, False, False, False)
    game.tap_along(["Backspace"] * 3 + ["↓"])
    assert crumb_key_door_and_cloche() == (True, True, True, True)


@pytest.mark.parametrize("cell", [4, 24])
def test_a_taken_item_leaves_plain_floor(cell):
    rules = Rules(Maze.of([[0, 0, 0, 0, 2, 8, 0, 0, 0, 0]]))
    state = rules.start
    for _ in range(5):
        state = rules.after(state, rules.order[0])
    bare = drawn(Scene(Maze.of([[0] * 10])), cell)
    assert not np.array_equal(drawn(Scene(rules.maze), cell), bare)
    assert np.array_equal(drawn(Scene(rules.maze, change=Change(rules, state, state)), cell), bare)


def test_the_cat_walks_pounces_and_is_wound_back():
    rules = Rules(Maze.of([[0, 0, 0, 0, 0, 0, 14], [1, 1, 1, 1, 1, 1, 0]]))
    first = rules.after(rules.start, rules.order[0])
    caught = rules.after(first, rules.order[0])

    def pose(*change):
        found = pose_in(Scene(rules.maze, change=Change(rules, *change)))
        return found.place.y, found.mood

    assert [pose(rules.start, first, done)[0] for done in (0, 0.25, 0.5, 1)] == [7, 6.5, 6, 5]
    assert [pose(first, rules.start, done, True)[0] for done in (0, 0.25, 1)] == [5, 5.5, 7]
    assert [pose(first, caught, done)[1] for done in (0, 0.5, 1)] == ["watching", "pouncing", "smug"]


def test_the_cat_sulks_behind_a_wall():
    rules = Rules(Maze.of([[0, 1, 14], [0, 0, 0]]))
    assert pose_in(Scene(rules.maze, change=Change(rules, rules.start, rules.start))).mood == "sulking"


@pytest.mark.parametrize("cell", [4, 24])
@pytest.mark.parametrize("seed", range(8))
def test_fog_shows_nothing_of_what_is_unseen(seed, cell):
    maze, rng = scattered(seed), random.Random(seed)
    sight = Fog(maze).sight
    unseen = (sight == UNSEEN).reshape(maze.ringed.shape)[1:-1, 1:-1]
    other = np.where(unseen, scattered(seed + 100, len(TILES)).matrix, maze.matrix)
    world = rng.choice(list(WORLDS))
    one, two = (
        drawn(Scene(each, sight=sight, cheese=False, world=world), cell) for each in (maze, Maze.of(other))
    )
    assert np.array_equal(one, two)
    assert luminance(one).max() > 0.2


def test_cards_in_fog_show_the_lamplit_entrance(start):
    game = start(fog=True)
    game.wait(500)
    surface = game.app.display.surface
    cards = surface.subsurface(surface.width // 3, 150, surface.width * 2 // 3, surface.height - 250)
    pixels = pygame.surfarray.array3d(cards).astype(int)
    warm = (pixels[..., 0] > 180) & (pixels[..., 0] > pixels[..., 2] + 30) & (pixels[..., 2] > 100)
    assert 0.01 < warm.mean() < 0.2


def test_an_idle_board_moves_slowly_and_then_rests(play):
    game = play(*LIVELY, world="palace")
    game.wait(500)
    before = game.board_picture()
    game.wait(250)
    assert game.board_picture() != before
    assert redraws(game, 2000) == pytest.approx(2 * BEATS_PER_SECOND, abs=1)
    game.frame(1000 * RESTS_AFTER)
    assert redraws(game, 1000) == 0


def test_reduced_motion_stills_everything(play):
    game = play(*LIVELY, world="palace", reduced_motion=True)
    before = game.board_picture()
    assert redraws(game, 1300) == 0
    game.press("Shift")
    assert game.board_picture() == before


def test_a_world_with_nothing_moving_is_not_redrawn(play):
    assert redraws(play("S 0 A 0", "0 0 0 E", world="garden"), 1000) == 0
