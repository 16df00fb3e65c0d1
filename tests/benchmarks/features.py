"""The daily puzzle, photos, a class's marks and a student's program."""

import io
import sys
from pathlib import Path
from random import Random
from statistics import median

from PIL import Image

from ratmaze.coursework.worksheets.class_set import Assignment, choose_mazes
from ratmaze.jobs import finish
from ratmaze.puzzles.search import find_puzzle
from tests.benchmarks.mazes import SEEDS
from tests.benchmarks.processes import cpu_seconds
from tests.benchmarks.timing import milliseconds, report
from tests.coursework.test_class_marks import typed_from
from tests.files import sketches
from tests.files.photographed_mazes import random_photo

PROGRAM = Path(__file__).parents[1] / "coursework" / "programs" / "stack.py"


def daily():
    times = [milliseconds(lambda day=day: finish(find_puzzle(SEEDS[0] + day))) for day in range(70)]
    report("a day's puzzle", times)


def photos():
    for name, flags in (("square", []), ("freehand", ["--freehand"])):
        times = []
        for seed in SEEDS:
            page = sketches.drawn(sketches.plan(seed, "round"))
            data = (
                sketches.jpeg(sketches.photographed(page, seed)) if flags else random_photo(Random(seed)).data
            )
            photo = Image.open(io.BytesIO(data))
            growth = (12_000_000 / photo.width / photo.height) ** 0.5
            photo.resize([round(side * growth) for side in photo.size]).save("photo.jpg", quality=90)
            times.append(min(cpu_seconds("-m", "ratmaze", "solve", "photo.jpg", *flags) for _ in range(2)))
        print(f"a {name} photo of 12 megapixels: median {median(times):.2f} s, most {max(times):.2f} s")


def classes():
    for count in (40, 500):
        Path("list.csv").write_text("Name,ID\n" + "".join(f"Ann Lee,{1000 + n}\n" for n in range(count)))
        making = cpu_seconds(
            "-m", "ratmaze", "worksheet", "--roster", "list.csv", "-o", count, "--seed", SEEDS[0]
        )
        Path(f"answers-{count}").mkdir()
        for n, trace in enumerate(finish(choose_mazes(Assignment(count, (9, 9), seed=SEEDS[0])))):
            route = "No route" if n % 4 == 3 else typed_from(trace)[0]  # a quarter are wrong
            Path(f"answers-{count}/{1000 + n}.txt").write_text("\n".join([route, *typed_from(trace)[1:]]))
        marking = cpu_seconds(
            "-m", "ratmaze", "check", count, f"answers-{count}", "-o", f"{count}.xlsx", status=1
        )
        print(f"a class of {count}: worksheets {making:.1f} s, marks {marking:.1f} s", flush=True)
    seconds = cpu_seconds("-m", "ratmaze", "test", "--", sys.executable, PROGRAM, "letters")
    print(f"testing a Python program, its own time included: {seconds:.1f} s")
