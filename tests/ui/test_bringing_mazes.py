"""Pictures, and files of several mazes, as the window receives them."""

from pathlib import Path

import numpy as np
import pygame
import pytest
from bs4 import dammit
from PIL import Image

from ratmaze.cli import main
from ratmaze.files.readers import Choices
from ratmaze.maze.grid import Cell
from ratmaze.ui.dialogs.maze_chooser import MazeChooser
from ratmaze.ui.dialogs.picker import Picker
from ratmaze.ui.dialogs.picture_picker import PicturePicker
from ratmaze.ui.session import opening
from tests.files.drawn_mazes import paint

DRAWING = """
###.#######
#...#.....#
#.###.###.#
#.....#...#
#.#####.###
#...#.....#
###.#.###.#
#...#...#.#
#######.###
"""
WALLS = np.array([[symbol == "#" for symbol in row] for row in DRAWING.split()], np.uint8)
GAPS = (Cell(1, 4), Cell(9, 8))
SEVERAL = [
    "1111111\n1m001e1\n1010101\n1000001\n1111111",
    "11111\n1m0e1\n10101\n10001\n11111",
    "111111\n1m0001\n111001\n10e101\n111111",
    "111111111\n1m00000e1\n111111111",
]


def thin_walls(name="maze.png", closed=False):
    walls = WALLS.copy()
    walls[0] |= closed
    walls[-1] |= closed
    for axis in (0, 1):
        walls = walls.repeat(np.resize([2, 30], walls.shape[axis]), axis)
    Image.fromarray(255 - 255 * np.pad(walls, 12)).save(name, "PNG")
    return Path(name).absolute()


def white_on_black():
    Image.fromarray(255 * np.pad(WALLS, 1).repeat(12, 0).repeat(12, 1)).save("white.png")
    return Path("white.png").absolute()


def several(mazes=SEVERAL):
    Path("several.txt").write_text("\n\n".join(mazes))
    return Path("several.txt").absolute()


def middle_of(game, cell):
    return tuple(round(game.app.display.scale * each) for each in game.viewport.rect_of(cell).center)


def look_at(game, *keys):
    game.press(*keys)
    game.until(lambda: not game.dialog.animating)


def test_a_dropped_picture_is_shown_and_enter_plays_it(start):
    game = start(thin_walls())
    assert "entrance is taken to be (1, 4), and the exit (9, 8)" in game.dialog.why
    game.press("Enter")
    assert (game.session.tab, game.session.maze.ends) == ("play", GAPS)
    assert np.array_equal(game.session.maze.matrix, WALLS)


def test_x_swaps_the_ends_and_ctrl_i_brings_the_picture_back(start):
    game = start(thin_walls())
    game.press("X", "Enter")
    assert game.session.maze.ends == GAPS[::-1]
    game.press("Ctrl+I", "X", "Enter")
    assert game.session.maze.ends == GAPS


@pytest.mark.parametrize("zoom", [0, 1])
def test_the_blue_lies_on_the_pictures_own_thin_walls(start, zoom):
    game = start(thin_walls())
    game.viewport.camera.zoom(zoom)
    inner = [Cell(row, col) for row in range(3, 8) for col in range(3, 10)]

    def colours():
        return {cell: game.app.display.surface.get_at(middle_of(game, cell)) for cell in inner}

    walls = {cell for cell in inner if WALLS[cell.row - 1, cell.col - 1]}
    game.press("H")
    assert {cell for cell, colour in colours().items() if colour.b < 100} == walls
    game.press("H")
    assert {cell for cell, colour in colours().items() if colour.b > colour.r + 100} == walls


def test_unknown_ends_are_clicked(start):
    game = start(thin_walls(closed=True))
    game.press("Enter")
    assert "Click the entrance" in game.dialog.why
    game.drag_pixels(middle_of(game, Cell(8, 2)))
    assert game.dialog.why == "Now click the exit."
    game.drag_pixels(middle_of(game, Cell(2, 10)))
    game.press("Enter")
    assert game.session.maze.ends == ((8, 2), (2, 10))


def test_where_light_or_dark_may_be_wall_it_asks(start):
    game = start(white_on_black())
    assert "press I" in game.dialog.why
    game.press("I")
    assert np.array_equal(game.viewport.maze.matrix, 1 - WALLS)
    game.press("I", "Enter")
    assert np.array_equal(game.session.maze.matrix, WALLS)


def test_where_coloured_blocks_may_be_walls_it_asks(start):
    image, opened = paint(WALLS.astype(bool), 12), WALLS.copy()
    image.paste("#965014", (24, 24, 36, 36))
    opened[2, 2] = 0
    image.save("brown.png")
    game = start(Path("brown.png").absolute())
    assert "coloured parts may be walls" in game.dialog.why
    game.press("I")
    assert np.array_equal(game.viewport.maze.matrix, opened)
    game.press("I", "Enter")
    assert np.array_equal(game.session.maze.matrix, WALLS)


def test_a_click_just_outside_a_gap_finds_it(start):
    game = start(thin_walls())
    x, y = game.viewport.rect_of(GAPS[1]).midbottom
    game.drag_pixels((round(x * game.app.display.scale), round((y + 5) * game.app.display.scale)))
    game.drag_pixels(middle_of(game, Cell(2, 2)))
    game.press("Enter")
    assert game.session.maze.ends == (GAPS[1], (2, 2))


def test_a_picture_opens_from_the_file_dialog_and_from_recent_files(start):
    path, game = thin_walls(), start()
    game.press("Ctrl+O", "End")
    game.type(path.name)
    game.press("Enter", "Enter", "Esc")
    game.wait(200)
    assert (game.screen.card.path, game.screen.card.level) == (path, None)  # it is not read within a frame
    game.press("Enter")
    assert isinstance(game.dialog, PicturePicker)


def test_a_picture_of_no_maze_is_refused_and_the_open_maze_stays(start):
    game = start(thin_walls())
    game.press("Enter")
    before = game.session.document
    Image.radial_gradient("L").save("moon.png")
    game.drop("moon.png")
    assert game.dialog.text.startswith("moon.png: ")
    assert "not a text file" not in game.dialog.text
    assert game.session.document is before


def test_a_piped_picture_opens(start):
    game = start()
    game.app.start(
        opening.open_piped(game.session, thin_walls().read_bytes(), "standard input", Choices(), "solve")
    )
    game.settle()
    game.press("Enter")
    assert (game.session.tab, game.session.maze.ends) == ("solve", GAPS)


def test_save_suggests_a_text_file(start, home):
    game = start(thin_walls())
    game.press("Enter", "Ctrl+S", "Enter")
    assert game.session.document.path == home / "levels" / "maze.txt"


@pytest.mark.parametrize("name", ["maze.png", "misnamed.txt"])
def test_the_picture_is_never_written_over(start, name):
    path = thin_walls(name)
    before, game = path.read_bytes(), start(path)
    game.press("Enter", "Ctrl+S", "Ctrl+A")
    game.type(str(path))
    game.press("Enter", "R")
    assert "never saved over" in game.dialog.text
    assert path.read_bytes() == before


def test_edits_to_a_pictures_maze_survive_a_crash(start, home):
    game = start(thin_walls())
    game.press("Enter", "E")
    game.drag((2, 3))
    edited = game.session.maze
    assert not np.array_equal(edited.matrix, WALLS)
    game.close()
    game = start()
    game.press("Enter", "Ctrl+S", "Enter")
    assert (game.session.maze, game.session.document.path) == (edited, home / "levels" / "maze.txt")


@pytest.mark.parametrize(
    ("keys", "size"), [((), (5, 7)), (("→",), (5, 5)), (("3",), (5, 6)), (("End",), (3, 9))]
)
def test_one_of_several_mazes_is_previewed_and_opened(start, keys, size):
    game = start(several())
    assert game.dialog.title == "This file holds 4 mazes"
    look_at(game, *keys)
    shown = game.viewport.maze
    game.press("Enter")
    assert (game.session.maze, shown.matrix.shape) == (shown, size)


def test_enter_opens_the_chosen_maze_even_before_it_is_previewed(start):
    game = start(several())
    game.down("End")
    game.press("Enter")
    assert game.session.maze.matrix.shape == (3, 9)


def test_a_bad_or_unclear_maze_does_not_hide_the_others(start):
    game = start(several([SEVERAL[0], "11111\n1m0e1\n101\n11111", "1111\n1m01\n1001\n1111", SEVERAL[1]]))
    look_at(game, "2")
    game.press("Enter")
    assert "line 9" in game.dialog.why
    look_at(game, "3")
    game.press("Enter")
    assert isinstance(game.dialog, Picker)


def test_a_maze_that_is_named_by_number_opens_at_once(start):
    game = start()
    game.app.start(opening.open_file(game.session, several(), Choices(number=2)))
    game.settle()
    assert (game.dialog, game.session.maze.matrix.shape) == (None, (5, 5))


def test_so_does_the_first(start):
    game = start()
    game.app.start(opening.open_file(game.session, several(), Choices(number=1)))
    game.settle()
    assert (game.dialog, game.session.document.path.name) == (None, several().name)


@pytest.mark.parametrize("solving", [SEVERAL[0], "0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0", "0 0 0 0 0"])
def test_in_solve_pictures_and_several_mazes_are_no_answers(start, solving):
    """The exits of the mazes, each an e, could pass for moves to the east."""
    Path("open.txt").write_text(solving)
    game = start("open.txt")
    game.press("S")
    game.drop(several(SEVERAL * 4))
    assert isinstance(game.dialog, MazeChooser)
    game.drop(thin_walls())
    assert isinstance(game.dialog, PicturePicker)


def test_in_solve_another_maze_is_no_wrong_answer(start):
    Path("open.txt").write_text("0 0 0 0\n0 1 1 0\n0 0 0 0")
    game = start("open.txt")
    game.press("S")
    pygame.scrap.put_text("0 0 0 0\n1 1 0 0\n0 0 0 0\nPath: RRDD")
    game.press("Ctrl+V")
    assert game.session.maze.matrix[1].tolist() == [1, 1, 0, 0]


def test_a_maze_printed_back_and_then_with_its_route_is_an_answer(start):
    Path("open.txt").write_text(maze := "0 0 0 0\n0 1 1 0\n0 0 0 0")
    game = start("open.txt")
    game.press("S")
    Path("answer.txt").write_text(f"Maze 1\n{maze}\n\nMaze 2\n2 2 2 2\n0 1 1 2\n0 0 0 2")
    game.drop("answer.txt")
    assert game.screen.answer.mark.passed


def test_a_large_maze_is_decoded_whole_only_once(start, monkeypatch):
    decode, sizes = dammit.UnicodeDammit, []

    def noting_sizes(data, **options):
        sizes.append(len(data))
        return decode(data, **options)

    monkeypatch.setattr(dammit, "UnicodeDammit", noting_sizes)
    Path("large.txt").write_bytes((b"0" * 1100 + b"\n") * 1000)
    assert start("large.txt").session.maze.rows == 1000
    assert [size for size in sizes if size > 100_000] == [1101 * 1000]


@pytest.mark.parametrize("tongue", ["en", "zh"])
@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 130), ((1280, 720), 115)])
def test_no_label_is_cut_and_no_buttons_overlap(start, check_layout, tongue, size, text_size):
    game = start(size=size, language=tongue, text_size=text_size)
    for path in (
        thin_walls(),
        thin_walls("closed.png", closed=True),
        white_on_black(),
        several(SEVERAL * 30),
    ):
        game.drop(path)
        game.press("H")
        check_layout(game, path)


def test_no_export_replaces_the_picture_that_the_maze_came_from(start):
    path = thin_walls()
    before, game = path.read_bytes(), start(path)
    game.press("Enter", "S", "X")
    game.click("search.png")
    game.type(str(path))
    game.press("Enter")
    game.click("Replace")
    assert "the maze was read from it" in game.dialog.text
    assert main(["solve", str(path), "--picture", path.name, "--force"]) == 2
    assert path.read_bytes() == before


def test_a_dropped_file_is_taken_from_the_disk_once_whatever_is_asked_about_it(start, monkeypatch):
    game, path, opened, open_file = start(), several(), [], Path.open

    def noting_names(path, *how, **options):
        opened.append(path.name)
        return open_file(path, *how, **options)

    monkeypatch.setattr(Path, "open", noting_names)
    game.drop(path)
    game.press("2", "Enter", "Ctrl+I", "Enter")
    assert (game.dialog, game.session.document.path.name) == (None, path.name)
    assert opened.count(path.name) == 1
