"""Remakes docs/pictures from the running game: `python -m docs.make_pictures`, from the project's root."""

import os
import tempfile
from contextlib import chdir, closing
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from PIL import Image

from tests.driver import Driver, arrows_along
from tests.mazes import shipped, solve
from tests.tour import tour

PICTURES = Path(__file__).parent / "pictures"
STILLS = {"en": ("browser", "race", "solve", "solve-compare", "edit", "outwit", "picker"), "zh": ("solve",)}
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


def animation():
    frames = []
    with closing(Driver(shipped("wind-it-back"), size=(960, 600), language="en")) as game:

        def filming(ms):
            game.app.frame(ms)
            if ms:
                frames.append((shot(game), ms))

        game.press("S", "+")
        game.frame = filming
        game.until(lambda: game.screen.playback.at_end, FRAME)
        game.wait(1500, 100)
        game.press("V")
        game.wait(500, 100)
        game.run_along(arrows_along(game.session.maze, solve(game.session.maze, "bfs").route), FRAME)
        game.wait(2500, 100)
    # One palette for all, so that a frame stores only what moved.
    sample = Image.new("RGB", (960, 1800))
    for place, (picture, _) in enumerate((frames[90], frames[-70], frames[-1])):
        sample.paste(picture, (0, 600 * place))
    palette = sample.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture, _ in frames)
    durations = [max(20, ms) for _, ms in frames]
    first.save(PICTURES / "ratmaze.gif", save_all=True, append_images=rest, duration=durations, loop=0)


for make in (lambda: stills("en"), lambda: stills("zh"), animation):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["RATMAZE_HOME"] = folder
        make()
