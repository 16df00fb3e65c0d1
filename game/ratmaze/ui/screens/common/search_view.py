"""A search being played, as a scene and as sound. Solve, Outwit and the browser all show one."""

from ratmaze.search.playback import Playback
from ratmaze.solvers.events import BACKTRACK, PUSH, Outcome
from ratmaze.ui.app import App
from ratmaze.ui.board.rat_animator import RatAnimator, tile_sound
from ratmaze.ui.board.scene import TRAIL, Rat, Trail, searched_cells
from ratmaze.ui.toolkit.sound import Sounds

QUIET_ABOVE = 20  # steps a second


class SearchView:
    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self._animators = [
            RatAnimator(cursor.trace.maze, cursor.stride(), order=cursor.trace.order)
            for cursor in playback.cursors
        ]
        self._working = True

    @property
    def animating(self) -> bool:
        playback = self.playback
        sought = playback.goal != playback.beat
        return (
            self._working
            or sought
            or playback.moving
            or any(animator.animating for animator in self._animators)
        )

    def update(self, seconds: float, app: App, audible: bool, silent_end: bool = False) -> None:
        playback, before = self.playback, self.playback.beat
        playback.advance(seconds)
        self._working = app.frame_budget.spend(playback.work)
        calm = app.settings.reduced_motion or playback.speed > 60
        for animator, cursor in zip(self._animators, playback.cursors, strict=True):
            animator.update(seconds, cursor.stride(playback.progress(cursor)), calm)
        if audible and playback.beat > before and not (silent_end and playback.at_end):
            self._sound(app.sounds)

    def _sound(self, sounds: Sounds) -> None:
        cursor, loudness = self.playback.cursors[0], 0.5 if self.playback.speed > QUIET_ABOVE else 1
        if self.playback.at_end:
            sounds.play("finish" if cursor.outcome is Outcome.SOLVED else "bump")
        elif cursor.last:
            name = {PUSH: "push", BACKTRACK: "pop"}.get(cursor.last.kind, "step")
            if name == "push" and self.playback.speed <= QUIET_ABOVE:
                name = tile_sound(cursor.rules, cursor.previous_state, cursor.state) or name
            sounds.play(name, cursor.depth / cursor.trace.deepest if name in ("push", "pop") else 0, loudness)

    def rat(self, number: int = 0) -> Rat:
        return self._animators[number].rat

    def trail(self, number: int = 0) -> Trail:
        cursor = self.playback.cursors[number]
        return Trail(cursor.marks, TRAIL, self.rat(number).stride, searched_cells(cursor))
