"""The worst frame of each thing that a person can do, and how long the slow ones take."""

from contextlib import closing
from pathlib import Path
from statistics import median

from ratmaze.files.writers.level_text import format_level
from ratmaze.maze.level import Level
from ratmaze.solvers import SOLVERS
from ratmaze.ui.session import opening
from tests.benchmarks.mazes import SEEDS, file_of, maze_of
from tests.benchmarks.timing import TimedDriver, milliseconds

CASES = (("perfect", 31), ("looped", 1001), ("looped", 4001))
AFTERWARDS = 12  # frames, for the work that an action sets going


def editing(game, side, folder):
    """Does an action, and then gives its name."""
    for name, key in {"Race": "V", "Solve": "S", "Play": "P", "Edit": "E"}.items():
        game.press(key)
        yield f"switch to {name}"
    game.press("T")
    game.fill_in("Another name")
    yield "rename, with its draft"
    game.press("↓", "→", "Space")
    yield "paint, with its draft"
    game.press("Ctrl+Shift+S")
    game.fill_in(folder / "saved.txt")
    yield "save as"
    keys = {"flip": "H", "rotate": "Q", "save": "Ctrl+S", "invert": "I", "undo": "Ctrl+Z", "redo": "Ctrl+Y"}
    for name, key in (keys | {"copy": "Ctrl+C", "clear": "Del", "paste": "Ctrl+V"}).items():
        game.press(key)
        yield name
    game.press("K", "Space")
    yield "fill"
    for name, key in {"select all": "Ctrl+A", "copy a selection": "Ctrl+C", "flip a selection": "H"}.items():
        game.press(key)
        yield name
    game.press("Ctrl+V")
    yield "paste a selection"
    game.press("Esc", "Ctrl+A", "G")
    game.fill_in(SEEDS[0])
    yield "generate inside a shape"
    game.press("B", "Z")
    game.fill_in(f"{side - 2}x{side - 2}")
    yield "resize"
    game.press("G")
    game.fill_in(f"{side}x{side}", SEEDS[0])
    yield "generate"
    for size in ((1600, 900), (1920, 1080)):
        game.resize(size)
        yield "first draw at a new size"
    game.press("Ctrl+S")
    yield "save"


def solving(game, side, folder):
    for solver in reversed(SOLVERS):
        game.game.solver_choice.solver = solver
        game.press("S", "End")
        game.wait(1000, 25)
        yield f"solve with {solver}"
        game.press("P")
        yield f"leave {solver}"
    game.press("S", "T")
    yield "table"
    game.press("Esc")
    for kind in ("search.png", "search.gif", "step.png", "step.pdf", "maze.png", "maze.pdf"):
        game.press("X")
        game.click(kind)
        game.fill_in(folder / kind)
        game.app.close_dialogs()  # some kinds refuse a large maze
        yield f"export {kind}"
    game.press("X")
    game.click("worksheet")
    game.fill_in()
    game.fill_in(SEEDS[0])
    game.fill_in(folder / "worksheet")
    assert (folder / "worksheet" / "key.pdf").exists()
    yield "worksheet"


def everything(game, kind, side):
    folder = Path(f"{kind}-{side}").absolute()
    folder.mkdir()
    game.drop(file_of(kind, side))
    yield "open"
    yield from solving(game, side, folder)
    yield from editing(game, side, folder)
    game.press("Esc")
    yield "leave the level"


def run():
    for kind, side in CASES:
        with closing(TimedDriver()) as game:
            game.times.clear()
            for name in everything(game, kind, side):
                game.wait(20 * AFTERWARDS, 20)
                print(f"{kind} {side}x{side}: {name:<28} worst {max(game.times):4.0f} ms", flush=True)
                game.times.clear()


def seconds_for(game, *keys):
    return milliseconds(lambda: game.press(*keys)) / 1000


def fill():
    for kind, seed in (("field", SEEDS[0]), *(("perfect", seed) for seed in SEEDS[:2])):
        with closing(TimedDriver(file_of(kind, 4001, seed=seed))) as game:
            game.press("E", "K")
            seconds = seconds_for(game, "Space")
            print(f"filling the floor of {kind} 4001x4001: {seconds:.2f} s", flush=True)
            assert game.session.maze.open_count == 2
            game.session.saver.draft.drop()


def puzzle():
    times = []
    for seed in SEEDS[:3]:
        path = Path(f"puzzle-{seed}.txt")
        header = {"budget": "3", "targets": "1 2 3"}
        path.write_text(format_level(Level(maze_of("looped", 1001, 1001, seed), header)))
        with closing(TimedDriver()) as game:
            game.app.start(opening.open_file(game.session, path, tab="edit"))
            game.settle()
            game.press("H")
            times.append(seconds_for(game, "Ctrl+S"))
            assert not game.session.document.edited
    print(f"saving an edited 1001x1001 puzzle: {median(times):.2f} s")
