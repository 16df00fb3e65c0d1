"""Mazes as SVG, in the ways that generators write them."""

import json

import numpy as np
import pytest

from ratmaze.files.readers.pictures.svg import lend_painter
from ratmaze.ui.toolkit.art import svg_pixels
from tests.cli.test_command_line import ratmaze
from tests.files.test_pictures import gapped, refusal, walls_in

WALLS = gapped()
BLOCKS = [(col * 10, row * 10) for row, col in np.argwhere(WALLS).tolist()]
LINES = "".join(
    f'<line x1="{col // 2 * 16}" y1="{row // 2 * 16}" x2="{-(-col // 2) * 16}" y2="{-(-row // 2) * 16}"/>'
    for row, col in np.argwhere(WALLS).tolist()
    if (row + col) % 2
)


def svg(body, size='viewBox="0 0 176 128"'):
    return (
        f'<?xml version="1.0"?>\n<!-- A maze -->\n<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'
    )


DRAWINGS = {
    "lines": svg(f'<g stroke="#000" stroke-width="2">{LINES}</g>', 'width="176px" height="128px"'),
    "a style sheet": svg(f"<defs><style>line {{\n stroke: #000;\n stroke-width: 3; }}</style></defs>{LINES}"),
    "blocks": svg(
        "".join(f'<rect x="{x}" y="{y}" width="10" height="10"/>' for x, y in BLOCKS),
        'width="100%" viewBox="0 0 230 170"',
    ),
    "copies": svg(
        '<defs><rect id="wall" x="-50" width="10" height="10"/></defs>'
        + "".join(f'<use href="#wall" x="{x + 50}" y="{y}"/>' for x, y in BLOCKS),
        'viewBox="0 0 230 170"',
    ),
}


@pytest.fixture(autouse=True)
def painter():
    lend_painter(svg_pixels)


@pytest.mark.parametrize("drawing", DRAWINGS.values(), ids=DRAWINGS)
def test_a_drawing_is_read(drawing):
    assert walls_in(drawing.encode()) == WALLS.tolist()


@pytest.mark.parametrize(
    "body",
    [
        '<image href="walls.png"/>',
        "<style>g > line { stroke: red }</style>",
        '<g id="a"><use href="#a"/><use href="#a"/></g>',
    ],
)
def test_what_would_be_left_out_is_refused(body):
    assert "Export the picture as PNG" in refusal(svg(f'<g stroke="#000">{LINES}</g>{body}').encode())


def test_a_drawing_that_is_cut_short_is_refused():
    assert "damaged or cut short" in refusal(DRAWINGS["lines"][:-40].encode())


def test_the_terminal_reads_one():
    found = json.loads(ratmaze("solve", "-", "--json", given=DRAWINGS["lines"]).stdout)
    assert (found["rows"], found["cols"]) == WALLS.shape
