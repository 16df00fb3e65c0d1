"""`ratmaze [FILE]`: the game itself."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ratmaze.cli import SUBCOMMANDS, options
from ratmaze.cli.maze_input import STANDARD_INPUT, read_or_ask
from ratmaze.i18n import tr


def describe(parser: ArgumentParser) -> None:
    parser.description = tr("Open the game: the house, or the maze in FILE.")
    parser.epilog = tr("Without a window, each with --help: {commands}.", commands=", ".join(SUBCOMMANDS))
    options.add_maze_options(parser, file_optional=True)
    options.add_solver_option(parser)
    parser.add_argument("--paused", action="store_true", help=tr("open in Solve, paused at step 0"))
    parser.add_argument("--version", action="store_true", help=tr("print the version"))
    parser.add_argument(
        "--licences", "--licenses", action="store_true", help=tr("print the licences of Ratmaze's parts")
    )


def _print_about(with_licences: bool) -> None:
    from importlib.metadata import version  # here, to keep it out of start-up

    from ratmaze.files.notices import notices

    print("Ratmaze", version("ratmaze"))
    if with_licences:
        for part, text in notices().items():
            print(f"\n\n===== {part} =====\n\n{text}")


def run(arguments: Namespace) -> int:
    if arguments.version or arguments.licences:
        _print_about(arguments.licences)
        return 0
    choices = options.choices_in(arguments)
    solver = None if arguments.solver is None else options.solver_in(arguments).name
    order = None if arguments.order is arguments.moves is None else options.order_in(arguments)
    limits = options.limits_in(arguments)
    overrides: dict[str, object] = {"origin": choices.origin, "language": arguments.settings.language}
    if arguments.paused:
        overrides["start_paused"] = True

    from ratmaze.ui.game import Game  # here, so that --help does not wait for pygame
    from ratmaze.ui.session import opening

    is_piped = arguments.file == STANDARD_INPUT
    piped = read_or_ask(arguments.file, choices) if is_piped else None
    with Game(overrides) as game:
        game.solver_choice.solver, game.solver_choice.order = solver, order
        game.solver_choice.limits = limits
        tab = "solve" if arguments.paused else None
        with game.app.reporting_problems():
            if piped:
                game.app.start(opening.open_piped(game.session, *piped, choices, tab))
            elif arguments.file is not None:
                game.app.start(opening.open_file(game.session, Path(arguments.file), choices, tab))
        game.app.run()
    return 0
