import json

import numpy as np
import pytest
from PIL import Image

from ratmaze.cli import main
from tests.files.sketches import drawn, jpeg, photographed, plan


def test_the_refusal_names_the_flag_that_solves_it(tmp_path, capsys):
    (tmp_path / "round.jpg").write_bytes(jpeg(photographed(drawn(plan(1, "round")))))
    assert main(["solve", "round.jpg"]) == 2
    assert "--freehand" in capsys.readouterr().err
    assert main(["solve", "round.jpg", "--freehand", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["solver"] == "bfs"


@pytest.mark.parametrize(("shape", "flags"), [("hexagonal", ["--freehand"]), ("square", [])])
def test_the_route_is_drawn_on_the_picture_and_crosses_no_line(tmp_path, shape, flags):
    maze = plan(1, shape, wobble=0)
    page = drawn(maze, width=6, scale=1)
    page.save("maze.png")
    assert main(["solve", "maze.png", "--picture", "route.png", *flags]) == 0
    before, after = np.asarray(page), np.asarray(Image.open(tmp_path / "route.png"))
    is_route = (after == (0xE0, 0x45, 0x2F)).all(axis=2)
    assert is_route.sum() > 3000
    assert before[is_route].min() > 200
    assert (before != after).any(axis=2).mean() < 0.05
    for room, _ in maze.ends:
        x, y = map(round, maze.rooms[room])
        assert is_route[y - 50 : y + 50, x - 50 : x + 50].any()


def test_a_picture_with_no_route_is_written_without_one():
    rows = ["10111", "10001", "11111", "10001", "11101"]
    picture = Image.frombytes("L", (5, 5), bytes(255 * (cell == "0") for cell in "".join(rows)))
    picture.resize((200, 200), Image.Resampling.NEAREST).save("maze.png")
    assert main(["solve", "maze.png", "--picture", "route.png"]) == 1
    with Image.open("route.png") as drawn:
        assert drawn.width >= 200
