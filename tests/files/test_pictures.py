"""Mazes in pictures: each is read exactly or refused, never misread."""

import io
import math
import random
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from ratmaze.files.document import open_document
from ratmaze.files.readers import Choices, UnclearFile, is_picture, read_level
from ratmaze.i18n import Problem
from ratmaze.jobs import finish
from ratmaze.maze.grid import Cell, Maze
from ratmaze.ui.export.handouts import draw_unsolved
from tests.files.drawn_mazes import STYLES, carve, draw_random, edges, encoded, open_gaps, paint


def gapped(seed=1, rows=8, cols=11):
    rng = random.Random(seed)
    walls = carve(rng, rows, cols)
    open_gaps(rng, walls)
    return walls


def read(picture, choices=None):
    return read_level(picture if isinstance(picture, bytes) else encoded(picture), "maze.png", choices)


def walls_in(picture, choices=None):
    return read(picture, choices).level.maze.matrix.tolist()


def refusal(picture):
    with pytest.raises(Problem, match=r"^maze\.png") as problem:
        read(picture)
    assert not isinstance(problem.value, UnclearFile)
    return str(problem.value)


def assert_right_or_not_read(picture, walls):
    try:
        found = walls_in(picture)
    except UnclearFile as question:
        assert question.symbol_grid.size == walls.shape
        return
    except Problem:
        return
    assert found == walls.tolist()


@pytest.mark.parametrize("style", STYLES)
def test_random_pictures_read_back_exactly(style):
    for seed in range(40):
        drawn = draw_random(random.Random(seed), style)
        maze = read(drawn.data).level.maze
        assert (maze.matrix.tolist(), tuple(maze.ends)) == (drawn.walls.tolist(), drawn.ends), drawn.recipe


@pytest.mark.parametrize("density", [0, 0.05, 0.3, 0.5])
def test_our_own_export_reads_back_inside_its_ring(density):
    for seed in range(12):
        rng = np.random.default_rng(seed)
        grid = (rng.random(rng.integers(2, 30, 2)) < density).astype(np.uint8)
        grid[0, 0] = grid[-1, -1] = 0
        maze = Maze.of(grid, Cell(1, 1), Cell(*grid.shape))
        found = read(finish(draw_unsolved(maze))).level.maze
        assert found.matrix.tolist() == maze.ringed.tolist()
        assert tuple(found.ends) == (Cell(2, 2), Cell(len(grid) + 1, grid.shape[1] + 1))


def test_the_backdrop_gives_each_tiles_place_in_the_reduced_picture():
    walls = gapped()
    backdrop = read(ImageOps.expand(paint(walls, 200, 20), 50, "white")).symbol_grid.picture
    assert backdrop.pixels.shape == (860, 1160, 3)
    assert backdrop.row_edges.tolist() == [(50 + edge) / 2 for edge in edges(17, 200, 20)]
    assert backdrop.col_edges.tolist() == [(50 + edge) / 2 for edge in edges(23, 200, 20)]


def test_ways_of_storing_a_picture_make_no_difference():
    walls = gapped()
    image = paint(walls, 9)
    clear = Image.new("RGBA", image.size)
    clear.putalpha(ImageOps.invert(image.convert("L")))
    exif = Image.Exif()
    exif[0x0112] = 6
    for data in (
        encoded(clear),
        encoded(clear, "GIF"),
        encoded(image.convert("1"), "BMP"),
        encoded(image.convert("CMYK"), "JPEG"),
        encoded(Image.fromarray(np.asarray(image.convert("L")).astype(np.uint16) * 200 + 3000)),
        encoded(image.rotate(90, expand=True), "JPEG", exif=exif),
        encoded(image, "GIF", save_all=True, append_images=[paint(gapped(2), 9)]),
    ):
        assert walls_in(data) == walls.tolist()


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_mistyped_exif_tag_does_not_spoil_a_picture(orientation):
    def stored(*more_tags):
        tags = [struct.pack("<HHIHH", 0x0112, 3, 1, orientation, 0), *more_tags]
        exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + b"".join(tags) + bytes(4)
        return encoded(paint(gapped(), 9), "JPEG", exif=exif, dpi=(72, 72))

    resolution_as_text = struct.pack("<HHI4s", 0x011A, 2, 3, b"72")
    assert walls_in(stored(resolution_as_text)) == walls_in(
        ImageOps.exif_transpose(Image.open(io.BytesIO(stored())))
    )


@pytest.mark.parametrize(("wall", "floor"), [(0x10FF, 0xF000), (0x4080, 0xC080)])
def test_sixteen_bits_are_read_by_their_upper_eight(wall, floor):
    levels = np.where(gapped(), wall, floor).astype(np.uint16).repeat(9, axis=0).repeat(9, axis=1)
    reading = read(Image.fromarray(levels))
    assert reading.level.maze.matrix.tolist() == gapped().tolist()
    assert np.unique(reading.symbol_grid.picture.pixels).tolist() == [wall // 256, floor // 256]


@pytest.mark.parametrize(
    ("pitch", "line", "margin"), [(1, 0, 0), (10, 0, 0), (10, 0, 14), (20, 2, 0), (20, 2, 9)]
)
def test_light_walls_on_dark(pitch, line, margin):
    for seed in range(10):
        walls = gapped(seed)
        reading = read(ImageOps.expand(paint(walls, pitch, line, wall="white", floor="black"), margin))
        assert reading.level.maze.matrix.tolist() == walls.tolist()
        assert "the walls are the light parts" in reading.note


def test_a_dark_margin_that_could_be_the_outer_wall_is_asked_about():
    walls = gapped()
    image = ImageOps.expand(paint(walls, 10, wall="white", floor="black"), 10)
    with pytest.raises(UnclearFile, match="light parts"):
        read(image)
    assert walls_in(image, Choices("1")) == walls.tolist()


def test_unclear_ends_are_asked_for():
    walls = carve(random.Random(1), 5, 5)
    with pytest.raises(UnclearFile, match="neither two coloured spots nor two gaps"):
        read(paint(walls, 12, 2))
    assert walls_in(paint(walls, 12, 2), Choices(None, Cell(2, 2), (Cell(4, 4),))) == walls.tolist()


@pytest.mark.parametrize("seed", [100531, 700543])
def test_a_spots_blurred_edge_is_not_a_wall(seed):
    drawn = draw_random(random.Random(seed), "thin")
    assert_right_or_not_read(drawn.data, drawn.walls)


def test_a_passage_straight_through_does_not_cut_the_maze_in_two():
    drawn = draw_random(random.Random(102086), "grid lines")
    assert walls_in(drawn.data) == drawn.walls.tolist()


def test_one_wide_gap_is_not_taken_for_two():
    walls = carve(random.Random(1), 5, 5)
    walls[0, 1:4] = walls[1, 2] = False
    with pytest.raises(Problem):
        read(paint(walls, 12, 2))


def test_the_ends_can_be_swapped_or_either_one_named():
    image = paint(carve(random.Random(1), 5, 5), 12, spots=[(9, 9), (1, 1)])
    assert "from (10, 10) to (2, 2), the two coloured spots, taking the greener" in read(image).note
    for choices in (Choices(swap_ends=True), Choices(start=Cell(2, 2)), Choices(exits=(Cell(10, 10),))):
        assert tuple(read(image, choices).level.maze.ends) == (Cell(2, 2), Cell(10, 10))


def round_maze(rng):
    image = Image.new("L", (300, 300), 255)
    for radius in range(20, 150, 18):
        start = rng.randrange(360)
        box = (150 - radius, 150 - radius, 150 + radius, 150 + radius)
        ImageDraw.Draw(image).arc(box, start, start + 340, 0, rng.randint(1, 5))
    return image


def hexagonal_maze(rng):
    image, side = Image.new("L", (300, 260), 255), rng.randint(8, 20)
    for col in range(30):
        for row in range(22):
            x, y = col * 1.5 * side, (row + col % 2 / 2) * math.sqrt(3) * side
            corners = [
                (x + side * math.cos(n * math.pi / 3), y + side * math.sin(n * math.pi / 3)) for n in range(4)
            ]
            for number in rng.sample(range(3), 2):
                ImageDraw.Draw(image).line(corners[number : number + 2], 0, 2)
    return image


def photo(rng):
    noise = Image.frombytes("RGB", (40, 30), rng.randbytes(3600))
    return noise.resize((320, 240), Image.Resampling.BICUBIC).convert(rng.choice(["RGB", "L"]))


def static(rng):
    return Image.frombytes("L", (80, 60), rng.randbytes(4800))


def writing(rng):
    image = Image.new("L", (300, 200), 255)
    words = "\n".join("".join(rng.choices("HELT maze 01#", k=30)) for _ in range(rng.randint(1, 8)))
    ImageDraw.Draw(image).text((5, 5), words, 0, ImageFont.load_default(rng.randint(9, 40)))
    return image


def qr_code(rng):
    side = rng.choice([21, 25, 33, 57])
    modules = np.array([[rng.random() < 0.5 for _ in range(side)] for _ in range(side)])
    rings = np.maximum(*abs(np.mgrid[-3:5, -3:5]))
    for corner in (modules, modules[::-1], modules[:, ::-1]):
        corner[:8, :8] = np.isin(rings, (0, 1, 3))
    return ImageOps.expand(paint(modules, pitch := rng.randint(1, 10)), 4 * pitch, "white")


@pytest.mark.parametrize("draw", [round_maze, hexagonal_maze, photo, static, writing, qr_code])
def test_what_is_no_square_maze_is_refused(draw):
    for seed in range(10):
        assert "picture" in refusal(draw(random.Random(seed)))


@pytest.mark.parametrize("draw", [round_maze, hexagonal_maze, photo, writing])
def test_a_border_with_two_gaps_does_not_make_it_one(draw):
    for seed in range(10):
        image = ImageOps.expand(draw(random.Random(seed)).convert("RGB"), 1 + seed % 3)
        for y in (0, image.height - 4):
            ImageDraw.Draw(image).rectangle((50, y, 50 + seed % 2 * 15, y + 3), "white")
        assert "picture" in refusal(image)


def spoilt(rng, walls):
    """Turned, slanted, drawn on, smudged, or scaled until little is left."""
    pitch = rng.randint(6, 24)
    line = rng.choice([0, rng.randint(1, pitch // 4)])
    image = ImageOps.expand(paint(walls, pitch, line), 30, "white")
    smooth = rng.choice([Image.Resampling.NEAREST, Image.Resampling.BICUBIC])
    match rng.randrange(5):
        case 0:
            return image.rotate(rng.choice([0.3, 1, 3, 40]) * rng.random(), smooth, True, fillcolor="white")
        case 1:
            slant = (1, rng.random() ** 3 / 4, 0, 0, 1, 0)
            return image.transform(image.size, Image.Transform.AFFINE, slant, smooth, fillcolor="white")
        case 2:
            places, pen = edges(max(walls.shape), pitch, line), ImageDraw.Draw(image)
            colour, width = rng.choice(["red", "blue", "black", "grey"]), rng.randint(1, pitch // 2)
            route = [(1, 1)]
            for _ in range(200):
                row, col = route[-1]
                down, across = rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
                if 0 < row + down < len(walls) - 1 and 0 < col + across < walls.shape[1] - 1:
                    route += [] if walls[row + down, col + across] else [(row + 2 * down, col + 2 * across)]
            points = [[30 + (places[at] + places[at + 1]) // 2 for at in cell[::-1]] for cell in route]
            pen.line([tuple(point) for point in points], colour, width)
            return image
        case 3:
            return image.filter(ImageFilter.GaussianBlur(rng.uniform(1, pitch / 2)))
    scale = rng.uniform(3 if line else 1.1, 6) / pitch
    return image.resize(
        [round(side * scale) for side in image.size], smooth if not line else Image.Resampling.BILINEAR
    )


def test_a_spoilt_picture_is_read_right_or_not_at_all():
    for seed in range(150):
        walls = gapped(seed)
        assert_right_or_not_read(spoilt(random.Random(seed), walls), walls)


def damaged(rng, data):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(min(len(data), rng.choice([60, len(data)])))
        data[at : at + rng.choice([0, 1, 1, 1, 9])] = rng.randbytes(1)
    return bytes(data[: rng.choice([len(data), rng.randint(1, len(data))])])


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "WEBP"])
def test_a_damaged_file_gets_a_message(kind):
    walls = gapped(rows=4, cols=4)
    data = encoded(paint(walls, 8), kind)
    assert "damaged or cut short" in refusal(data[: len(data) // 2])
    for seed in range(60):
        try:
            read(damaged(random.Random(seed), data))
        except Problem as problem:
            assert str(problem).startswith("maze.png")


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [6400, 10_000, 100_000])
def test_a_huge_picture_is_refused_from_its_header(side):
    data = encoded(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    data = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    assert "at most 40 million pixels" in refusal(data)


def test_a_blank_picture_is_called_so():
    assert "blank" in refusal(Image.new("RGB", (30, 30), "white"))


def test_text_that_begins_like_a_picture_is_text():
    assert not is_picture(b"BM maze number one\n0 1\n0 0\n")


@pytest.mark.parametrize("name", ["maze.png", "maze.txt"])
def test_the_picture_is_never_written_over(tmp_path, name):
    path, data = tmp_path / name, encoded(paint(gapped(), 4))
    path.write_bytes(data)
    document = open_document(path)
    assert (document.source, document.suggested_path().name) == (None, "maze.txt")
    with pytest.raises(Problem):
        document.save(path)
    assert path.read_bytes() == data


def test_the_terminal_reads_a_picture_from_standard_input():
    image = paint(carve(random.Random(1), 5, 5), 12, spots=[(9, 9), (1, 1)])
    command = [sys.executable, "-m", "ratmaze", "solve", "-", "--swap-ends"]
    done = subprocess.run(command, input=encoded(image), capture_output=True, check=True)
    assert b"blocks 12 pixels wide; from (2, 2) to (10, 10), with the ends swapped" in done.stderr


def test_reading_text_does_not_load_pillow():
    code = "import sys, ratmaze.files.readers as r; r.read_level(b'0 0', ''); exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
