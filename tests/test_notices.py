"""The version, and the licences of the parts that Ratmaze uses."""

import re
from importlib.metadata import version

from ratmaze.cli import main


def test_the_version_is_printed(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"Ratmaze {version('ratmaze')}\n"


def test_every_part_has_the_text_of_its_licence(capsys):
    assert main(["--licences"]) == 0
    _, *pieces = re.split(r"^===== (.+) =====$", capsys.readouterr().out, flags=re.M)
    texts = dict(zip(pieces[::2], pieces[1::2], strict=True))
    assert "Version 2.1, February 1999" in texts["pygame-ce"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["fpdf2"]
    assert "SIL OPEN FONT LICENSE" in texts["Fonts"]
    assert "fonttools" in texts  # which only fpdf2 asks for
    assert "pytest" not in texts
    assert [part for part, text in texts.items() if len(text) < 500] == []


def test_help_shows_each_licence(start):
    game = start(size=(800, 600))
    game.press("F1", "L")
    assert version("ratmaze") in game.dialog.title
    first, top = game.dialog.part, game.picture()
    game.press("→", "→")
    second = game.picture()
    game.press("PgDn")
    assert len({top, second, game.picture()}) == 3
    game.press("←", "←")
    assert (game.dialog.part, game.picture()) == (first, top)
