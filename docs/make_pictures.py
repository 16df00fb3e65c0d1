"""Remakes docs/pictures from the running game: `python -m docs.make_pictures`, from the project's root."""

import os
import tempfile
from contextlib import chdir, closing
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import numpy as np
from PIL import Image, ImageDraw

from ratmaze.generators import generate
from ratmaze.jobs import finish
from tests.driver import Driver
from tests.mazes import shipped, solve
from tests.tour import tour

PICTURES = Path(__file__).parent / "pictures"
STILLS = {"en": ("home", "race", "solve", "solve-compare", "edit", "outwit", "picker"), "zh": ("solve",)}
FRAME = 70  # ms


def shot(game):
    return Image.frombytes("RGB", game.app.display.surface.size, game.picture())


def stills(language):
    with closing(Driver(language=language)) as game:
        game.wait(3000)
        for stop in tour(game):
            if stop in STILLS[language]:
                game.app.router.pointer = None
                game.resize(game.app.display.window.size)
                suffix = "" if language == "en" else f".{language}"
                shot(game).quantize(dither=Image.Dither.NONE).save(
                    PICTURES / f"{stop}{suffix}.png", optimize=True
                )


def drawn_on_paper(path, pitch=44):
    """A maze as a puzzle book has it: thin walls, and two gaps in the border."""
    walls = np.pad(finish(generate(13, 21, "backtracker", 3)).matrix, 1, constant_values=1)
    walls[1, 0] = walls[-2, -1] = 0
    picture = Image.new("RGB", [(side // 2 + 2) * pitch for side in walls.shape[::-1]], "ivory")
    for row, col in np.argwhere(walls).tolist():
        corners = [pitch * (1 + part // 2) for part in (col, row, col + 1, row + 1)]
        ImageDraw.Draw(picture).line(corners, "black", 4)
    picture.save(path)
    return path


def racing(game, moves=None):
    game.press("V")
    game.until(lambda: game.screen.race, 0)
    game.wait(700, 100)
    game.run_route(solve(game.session.maze, "astar").route[:moves], FRAME)


def acts(game):
    game.drop(shipped("the-big-cheese"))
    racing(game, 30)
    yield
    game.drop(drawn_on_paper("maze.png"))
    game.wait(2000, 100)
    game.press("Enter")
    racing(game)
    game.wait(2000, 100)
    yield
    game.drop(shipped("wind-it-back"))
    game.press("S", "+", "+")
    game.until(lambda: game.screen.playback.at_end, FRAME)
    game.wait(1200, 100)
    yield


def animation():
    frames, durations = [], []
    with closing(Driver(size=(960, 600), language="en")) as game:
        shots = []

        def filming(ms):
            game.app.frame(ms)
            if ms:
                shots.append(shot(game))
                durations.append(max(20, ms))

        game.frame = filming
        for _ in acts(game):  # one palette for an act, so that a frame stores only what moved
            sample = Image.fromarray(np.vstack([shots[0], shots[len(shots) // 2], shots[-1]]))
            palette = sample.quantize(255, Image.Quantize.FASTOCTREE)
            frames += (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in shots)
            shots.clear()
    frames[0].save(
        PICTURES / "ratmaze.gif", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )


for make in (lambda: stills("en"), lambda: stills("zh"), animation):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["RATMAZE_HOME"] = folder
        make()
