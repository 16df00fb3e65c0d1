import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_every_folder_of_code_is_installed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    folders = {".".join(path.parent.relative_to(ROOT / "game").parts) for path in ROOT.glob("game/**/*.py")}
    assert folders | {"ratmaze.assets", "ratmaze.levels"} == set(listed)
