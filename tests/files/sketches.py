"""Mazes as people draw and photograph them, with the lines and the passages that they were drawn from."""

import io
import math
import random
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

SIDE = 1000  # of the page, in the units of every point here
PENS = {"black": (25, 25, 30), "biro": (35, 50, 150), "pencil": (125, 125, 128), "red": (190, 40, 45)}


@dataclass
class Plan:
    walls: list  # each a list of points
    rooms: dict  # the middle of each
    outlines: dict  # of each room
    doors: list  # pairs of rooms with no wall between
    walled: list  # and pairs with one
    ends: list  # the two rooms that have a side on the outline, and those sides
    has_gaps: bool
    passage: float


def square_rooms(count):
    step = 700 / count
    for row in range(count):
        for col in range(count):
            corners = ((0, 0), (1, 0), (1, 1), (0, 1))
            yield [(150 + step * (col + x), 150 + step * (row + y)) for x, y in corners]


def hexagonal_rooms(count):
    reach, radius = count // 2, 720 / math.sqrt(3) / (count // 2 * 2 + 1)
    for q in range(-reach, reach + 1):
        for r in range(max(-reach, -q - reach), min(reach, reach - q) + 1):
            x, y = 500 + 1.5 * radius * q, 500 + math.sqrt(3) * radius * (r + q / 2)
            turns = (math.pi / 3 * corner for corner in range(6))
            yield [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def round_rooms(count):
    rings, sectors = max(2, count // 3), 2 * count + 4
    step = 200 / rings

    def point(ring, sector):
        turn, radius = math.tau * sector / sectors, 160 + step * ring
        return 500 + radius * math.cos(turn), 500 + radius * math.sin(turn)

    for ring in range(rings):
        for at in range(sectors):
            yield [point(ring, at), point(ring + 1, at), point(ring + 1, at + 1), point(ring, at + 1)]


SHAPES = {"square": square_rooms, "hexagonal": hexagonal_rooms, "round": round_rooms}


def plan(seed, shape="square", count=7, loops=0, gaps=True, wobble=0.1):
    rng, sides, middles = random.Random(seed), {}, {}
    rooms = list(enumerate(SHAPES[shape](count)))
    for room, corners in rooms:
        middles[room] = tuple(np.mean(corners, axis=0))
        for side in pairwise([*corners, corners[0]]):
            key = tuple(sorted((round(x + 0.0137, 1), round(y + 0.0137, 1)) for x, y in side))
            sides.setdefault(key, []).append(room)
    passage = min(math.dist(*side) for side in sides)
    inner, group, doors = [side for side in sides if len(sides[side]) == 2], list(middles), []
    rng.shuffle(inner)
    for side in inner:
        one, other = (group[room] for room in sides[side])
        if one != other or (loops := loops - 1) >= 0:
            group = [one if each == other else each for each in group]
            doors.append(side)
    outer = sorted(
        (side for side in sides if len(sides[side]) == 1), key=lambda side: side[0][1] + side[1][1]
    )
    open_sides = doors + [outer[0], outer[-1]] * gaps
    phases = [rng.uniform(0, math.tau) for _ in range(2)]

    def bent(point):
        x, y = point
        size, wave = wobble * passage, 0.5 * passage
        return x + size * math.sin(y / wave + phases[0]), y + size * math.sin(x / wave + phases[1])

    def line(side):
        return [bent(point) for point in np.linspace(*side, 9)]

    return Plan(
        [line(side) for side in sides if side not in open_sides],
        {room: bent(middle) for room, middle in middles.items()},
        {room: [point for side in pairwise([*at, at[0]]) for point in line(side)] for room, at in rooms},
        [sides[side] for side in doors],
        [sides[side] for side in inner if side not in doors],
        [(sides[side][0], bent(np.mean(side, axis=0))) for side in (outer[0], outer[-1])],
        gaps,
        passage,
    )


def drawn(plan, pen="black", width=4, paper="plain", spots=False, words=False, slips=0, seed=0, scale=1.2):
    """`slips` is how far, in passages, a line may stop short of the next."""
    rng, size = random.Random(seed), round(SIDE * scale)
    page = Image.new("RGB", (size, size), (250, 248, 240))
    draw = ImageDraw.Draw(page)
    for at in range(10, size, round(31 * scale)) if paper != "plain" else ():
        draw.line([(0, at), (size, at)], (175, 200, 230), max(1, round(1.5 * scale)))
        if paper == "squared":
            draw.line([(at, 0), (at, size)], (175, 200, 230), max(1, round(1.5 * scale)))
    pressure = Image.new("L", page.size)
    for wall in plan.walls:
        points = np.array(wall) * scale
        along = points[1] - points[0]
        points[0] += along / np.hypot(*along) * rng.uniform(0, slips) * plan.passage * scale
        line, force = [tuple(point) for point in points], rng.randint(205, 255)
        ImageDraw.Draw(pressure).line(line, force, round(width * scale), "curve")
    if pen == "pencil":
        grain = np.random.default_rng(seed).integers(150, 256, (size, size), np.uint8)
        pressure = ImageChops.multiply(pressure, Image.fromarray(grain))
    page.paste(PENS[pen], mask=pressure)
    for (room, gap), colour, word, away in zip(
        plan.ends, ((40, 170, 70), (225, 45, 40)), ("START", "END"), (-1, 1), strict=True
    ):
        if spots:
            draw.circle(tuple(np.array(plan.rooms[room]) * scale), 0.22 * plan.passage * scale, colour)
        if words:
            x, y = np.array(gap) * scale
            draw.text((x, y + away * 62 * scale), word, PENS[pen], ImageFont.load_default(36 * scale), "mm")
            tip = y + away * 4 * scale
            draw.line([(x, tip + away * 36 * scale), (x, tip)], PENS[pen], round(3 * scale))
    return page


def photographed(page, seed=0, desk=None, shadow=0.35):
    """On a desk if one is given, which takes the place of the page's margin, so no point moves."""
    rng, pixels = np.random.default_rng(seed), np.asarray(page, np.float32)
    y, x = np.mgrid[: page.height, : page.width].astype(np.float32) / page.width
    if desk:
        off_page = np.maximum(abs(x - 0.5 + 0.03 * (y - 0.5)), abs(y - 0.5 - 0.03 * (x - 0.5))) > 0.46
        grain = 1 + 0.15 * np.sin(300 * y + 9 * np.sin(11 * x))
        pixels = np.where(off_page[..., None], grain[..., None] * desk, pixels)
    turn = rng.uniform(0, math.tau)
    beyond = (x - 0.5) * math.cos(turn) + (y - 0.5) * math.sin(turn) - rng.uniform(-0.2, 0.2)
    light = (0.9 - 0.2 * x * y) * (1 - shadow * (0.5 + 0.5 * np.tanh(beyond * 40)))
    pixels = pixels * light[..., None] * (1, 0.96, 0.88) + rng.normal(0, 4, x.shape)[..., None]
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(0.8))


def jpeg(image):
    data = io.BytesIO()
    image.save(data, "JPEG", quality=85)
    return data.getvalue()


def varied(seed):
    """A plan, its photo, and what was chosen for them."""
    rng = random.Random(seed)
    spots = rng.random() < 0.3
    maze = plan(seed, rng.choice(list(SHAPES)), rng.randint(5, 12), rng.choice((0, 3)), gaps=not spots)
    style = {
        "pen": rng.choice(list(PENS)[: 3 if spots else 4]),
        "width": rng.choice((3, 4, 7)),
        "paper": rng.choice(("plain", "plain", "lined", "squared")),
        "spots": spots,
        "words": rng.random() < 0.5,
        "slips": rng.choice((0, 0.1)),
    }
    desk = rng.choice((None, (150, 100, 60), (45, 42, 40), (200, 200, 200)))
    return maze, photographed(drawn(maze, seed=seed, **style), seed, desk), style | {"desk": desk}
