"""A drawing is dropped on the window, traced, raced, saved and edited; a photo's corners are placed."""

from functools import cache

import numpy as np
import pytest
from PIL import Image, ImageDraw

from ratmaze.files import library
from ratmaze.files.document import open_document
from ratmaze.files.readers import read_packs
from ratmaze.files.writers.level_text import format_pack
from ratmaze.jobs import finish
from ratmaze.maze.grid import Cell, Maze
from ratmaze.maze.level import Pack, PackedLevel
from ratmaze.race.course import survey
from ratmaze.ui.dialogs.corner_picker import CornerPicker
from ratmaze.ui.dialogs.picture_picker import PicturePicker
from ratmaze.ui.dialogs.tracing_picker import TracingPicker
from tests.files.sketches import drawn, jpeg, photographed, plan

SCALE = 0.8
CLOSED, OPEN = plan(2, "hexagonal", 5, gaps=False), plan(2, "round", 6)


@cache
def photo_of(name):
    return jpeg(photographed(drawn({"closed": CLOSED, "open": OPEN}[name], "biro", scale=SCALE)))


@pytest.fixture
def dropped(start, tmp_path):
    def dropped(picture="open", **options):
        (tmp_path / "mine.jpg").write_bytes(photo_of(picture) if isinstance(picture, str) else jpeg(picture))
        return start(tmp_path / "mine.jpg", **options)

    return dropped


def on_screen(game, pixel):
    return tuple(round(game.app.display.scale * each) for each in game.viewport.on_screen(pixel))


def click_ends(game):
    for room, _ in CLOSED.ends:
        game.drag_pixels(on_screen(game, np.multiply(CLOSED.rooms[room], SCALE)))


def drag_corners(game, places):
    for number, place in enumerate(places):
        game.drag_pixels(on_screen(game, game.dialog.corners[number]), on_screen(game, place))


def retraced(game):
    game.until(lambda: not game.dialog.animating)


def shows_the_biro(game):
    pixels = np.frombuffer(game.board_picture(), np.uint8).reshape(-1, 3).astype(int)
    red, green, blue = pixels.T
    return ((blue > 2 * green + 20) & (red < 60)).sum() > 1500 and (red > 240).sum() > 50_000


def test_two_clicks_and_the_race_is_on_the_picture(dropped):
    game = dropped("closed")
    game.press("Enter")
    assert isinstance(game.dialog, TracingPicker)
    click_ends(game)
    assert "There is a way through" in game.dialog.why
    game.press("Enter")
    game.until(lambda: game.screen.race)
    game.frame()
    assert game.session.tab == "race"
    assert shows_the_biro(game)

    course = game.screen.race.course
    game.run_route(list(course.to_win.downhill(course.rules.start)))
    assert game.screen.race.won
    assert game.screen.race.record().replay.flaw(course.maze) == ""


def test_a_hint_reaches_several_passages_ahead(dropped):
    game = dropped()
    game.press("Enter")
    game.press("P", "H")
    game.until(lambda: game.screen.hint)
    assert len(game.screen.hint) > 6 * game.session.maze.passage_width > 12


def test_the_slider_finds_a_faint_wall_and_keeps_the_ends(dropped):
    page = drawn(CLOSED, scale=SCALE)
    ImageDraw.Draw(page).line([(120, 395), (680, 395)], (205, 205, 200), 4)
    game = dropped(page)
    click_ends(game)
    assert "No way leads" in game.dialog.why

    slider = game.hotspot("slider").rect
    game.drag_pixels(slider.center, (round(slider.x + 0.3 * slider.w), slider.centery))
    retraced(game)
    assert "There is a way through" in game.dialog.why
    game.press(*"+" * 14)
    retraced(game)
    assert "No way leads" in game.dialog.why


def test_a_click_outside_the_maze_is_explained(dropped):
    game = dropped("closed")
    game.drag_pixels(on_screen(game, (15, 15)))
    assert "outside the maze" in game.dialog.why
    assert game.dialog.ends == [None, None]


def test_the_reading_can_be_changed_afterwards(dropped):
    game = dropped()
    game.press("Enter")
    ends = game.session.maze.ends
    game.press("Ctrl+I", "X", "Enter")
    assert game.session.maze.ends == ends[::-1]


@pytest.mark.parametrize("tab", "PSV")
def test_each_tab_shows_the_picture_at_any_zoom(dropped, tab):
    game = dropped()
    game.press("Enter", tab)
    game.wait(2000)
    assert shows_the_biro(game)
    whole = game.board_picture()
    game.press("F")
    assert game.board_picture() != whole


def test_the_rat_follows_a_pointer_that_strays_onto_the_lines(dropped):
    game = dropped()
    game.press("Enter", "P")
    course = finish(survey(maze := game.session.maze))
    route = [maze.cell(state) for state in course.to_win.downhill(course.rules.start)]
    game.drag(*[(row + 0.7, col - 0.7) for row, col in route[::3]], route[-1])
    game.wait(200 * len(route), 100)
    assert game.screen.walk.finished


def test_the_picture_is_saved_with_the_level_and_goes_into_a_pack(dropped):
    game = dropped()
    game.press("Enter", "E", "Ctrl+S", "Enter")
    level, (path,) = game.session.document.level, library.own_folder().glob("*.txt")
    document = open_document(path)
    assert (document.level, bool(document.source)) == (level, True)
    (pack,) = read_packs(format_pack(Pack("Ours", (PackedLevel(level),))), "")
    assert pack.levels[0].level.maze.drawing == document.level.maze.drawing == level.maze.drawing

    game.drop(path)
    game.press("P")
    assert not game.dialog
    assert shows_the_biro(game)


def test_a_damaged_picture_leaves_a_level_that_can_be_played(dropped, tmp_path):
    game = dropped()
    game.press("Enter")
    game.session.document.save(path := tmp_path / "kept.txt")
    maze = game.session.maze
    for damage in ("/9j/", "picture: "):
        (tmp_path / "damaged.txt").write_text(path.read_text().replace(damage, damage + "AAAA"))
        game.drop(tmp_path / "damaged.txt")
        game.press("P")
        assert game.session.maze == maze
        assert game.session.document.path.name == "damaged.txt"


def test_an_edit_is_drawn_over_the_picture_until_it_no_longer_fits(dropped):
    game = dropped()
    game.press("Enter", "P")
    maze = game.session.maze
    middle = Cell(maze.rows // 2, maze.cols // 2)
    assert game.app.display.surface.get_at(game.pixel(middle)).r > 200
    game.press("E")
    game.drag(middle)
    game.press("P")
    assert game.app.display.surface.get_at(game.pixel(middle)).r < 100
    assert shows_the_biro(game)

    game.press("E")
    game.session.commit_maze(Maze.of(np.pad(maze.matrix, (0, 1)), *maze.ends))
    assert "picture no longer fits" in game.toast
    assert game.session.document.level.header == {}
    game.press("Ctrl+Z", "P")
    assert shows_the_biro(game)


def test_corners_are_dragged_onto_the_square_one_of_two_mazes(dropped):
    maze = drawn(plan(1, count=6, wobble=0), width=7, scale=SCALE)
    page = Image.new("RGB", (1300, 800), "white")
    page.paste(maze)
    page.paste(drawn(OPEN, scale=0.5), (790, 100))
    game = dropped(page)
    game.press("C")
    assert isinstance(game.dialog, CornerPicker)
    drag_corners(game, [(900, 50), (1200, 50), (1200, 700), (900, 700)])
    game.press("Enter")
    assert "With these corners" in game.dialog.why

    drag_corners(game, [(120, 120), (680, 120), (680, 680), (120, 680)])
    game.press("Enter")
    assert isinstance(game.dialog, PicturePicker)
    game.press("Enter")
    assert (game.session.maze.rows, game.session.maze.cols, game.session.maze.drawing) == (13, 13, None)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_dialogs_fit_a_small_window(dropped, check_layout, language):
    game = dropped(size=(800, 600), language=language)
    check_layout(game)
    game.press("C")
    check_layout(game)
    game.press("T")
    assert isinstance(game.dialog, TracingPicker)
