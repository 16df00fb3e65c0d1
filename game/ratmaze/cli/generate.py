"""`ratmaze generate`: a new maze, printed or written to a file."""

import random
import sys
from argparse import ArgumentParser, Namespace

from ratmaze.cli import options
from ratmaze.cli.output import new_text_file, run_job, tell
from ratmaze.files.disk import write_atomically
from ratmaze.files.writers.level_text import format_level
from ratmaze.generators import SEEDS, STYLES, generate, parse_loops, parse_seed
from ratmaze.i18n import blaming, tr
from ratmaze.maze.grid import parse_size
from ratmaze.maze.level import Level
from ratmaze.puzzles.search import find_puzzle


def describe(parser: ArgumentParser) -> None:
    parser.description = tr("Make a solvable maze. The same seed always gives the same maze.")
    add = parser.add_argument
    add("--size", default="21x31", metavar="RxC", help=tr("rows x columns; 21x31 unless given"))
    add("--style", default="backtracker", metavar="NAME", help=", ".join(STYLES))
    add("--seed", metavar="N", help=tr("a whole number; random unless given"))
    add("--loops", default="0", metavar="SHARE", help=tr("the share of inner walls to knock through, 0 to 1"))
    add("--puzzle", action="store_true", help=tr("a small puzzle with a cat; only the seed shapes it"))
    add("-o", "--output", metavar="FILE", help=tr("write to this file instead of printing"))
    add("--force", action="store_true", help=tr("replace the output file if it exists"))


def run(arguments: Namespace) -> int:
    style = options.one_of("--style", arguments.style, STYLES)
    with blaming("generate"):
        size, loops = parse_size(arguments.size), parse_loops(arguments.loops)
        seed = random.randrange(SEEDS) if arguments.seed is None else parse_seed(arguments.seed)
    output = None if arguments.output in (None, "-") else new_text_file(arguments.output, arguments.force)
    job = find_puzzle(seed) if arguments.puzzle else generate(*size, style, seed, loops)
    text = format_level(Level(run_job(tr("Generating"), job)))
    if output:
        write_atomically(output, text.encode())
    else:
        sys.stdout.writelines(text.splitlines(keepends=True))
    if arguments.seed is None:
        tell(tr("Seed: {seed}", seed=seed))
    return 0
