import pytest

from ratmaze.solvers import SOLVERS
from tests.mazes import shipped

WALKERS = [name for name, solver in SOLVERS.items() if solver.walks]


def solving(start, **options):
    game = start(shipped("ariadnes-thread"), start_paused=True, **options)
    game.press("S")
    return game


@pytest.mark.parametrize("tongue", ["en", "zh"])
def test_one_menu_holds_the_four_tools(start, check_layout, tongue):
    game = solving(start, size=(800, 600), text_size=130, language=tongue)
    tools = {"Predict", "Compare", "Table", "Export…"}
    assert not tools & {getattr(spot.name, "label", "") for spot in game.app.router.hotspots}
    game.click("Tools…")
    check_layout(game)
    assert all(map(game.hotspot, tools))
    game.click("Compare")
    assert (game.dialog, len(game.screen.playback.cursors)) == (None, 2)
    game.click("Tools…")
    game.press("G")
    assert game.screen.prediction
    game.click("Predict")
    assert not game.screen.prediction


@pytest.mark.parametrize("solver", WALKERS)
def test_a_projector_shows_eight_entries_of_the_stack_in_the_largest_text(start, solver):
    game = solving(start, size=(1024, 768), text_size=130, solver=solver)
    assert game.screen._side.stack.scroll.shown >= 8


@pytest.mark.parametrize("solver", ["stack", "bfs", "astar"])
def test_compare_keeps_the_step_as_it_comes_and_goes(start, solver):
    game = solving(start, solver=solver)
    for step in (0, 1, 2, 17, 18, 19, 40, 41, 77):
        game.screen.playback.seek(step)
        game.wait(100)
        for searches in (2, 1):
            game.press("C")
            game.wait(200)
            assert (len(game.screen.playback.cursors), game.screen.playback.step) == (searches, step)


def test_feedback_names_the_cell_of_the_question_that_it_answers(start, shown):
    game = solving(start)
    game.press("G")
    asked = game.screen.prediction.prompt
    game.press("↑")
    cell = game.screen.prediction.feedback.cell
    assert cell in asked
    assert cell not in game.screen.prediction.prompt
    assert f"Last question, at {cell}: No," in shown(game)
