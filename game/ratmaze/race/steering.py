"""How presses and releases become moves. This is the game's feel."""

from dataclasses import dataclass

from ratmaze.maze.directions import Direction
from ratmaze.race.run import Move, Run

STEP = 25  # ticks a cell: 8 cells a second
TAP = 35  # ticks: a press shorter than this moves one cell
BUFFERED_TAPS = 2
COAST = 2  # cells that a running rat carries on for, to reach a turn that was pressed early


@dataclass(eq=False)
class Press:
    way: Direction
    tick: int
    refused: bool = False  # it has met a wall, and waits for an opening


class Steering:
    def __init__(self, follow_corridors: bool = False) -> None:
        self.follow_corridors = follow_corridors
        self.bump: Press | None = None  # the last press that only met a wall
        self._held: list[Press] = []  # oldest first
        self._unserved: list[Press] = []
        self._running = False  # the last move came from holding, not from a tap

    def press(self, way: Direction, tick: int) -> None:
        press = Press(way, tick)
        self._held = [held for held in self._held if held.way != way] + [press]
        self._unserved = [waiting for waiting in self._unserved if not waiting.refused]
        if len(self._unserved) < BUFFERED_TAPS:
            self._unserved.append(press)

    def release(self, way: Direction, tick: int) -> None:
        for press in [held for held in self._held if held.way == way]:
            self._held.remove(press)
            if press.refused and press in self._unserved and tick - press.tick >= TAP:
                self._unserved.remove(press)  # held for a turn, then thought better of

    def release_all(self) -> None:
        self._held, self._unserved = [], []

    def next_move(self, run: Run, tick: int) -> Move | None:
        """The move that a rat which has just arrived, or stands, should begin now."""
        under_way = bool(run.moves) and tick == run.arrival
        while self._unserved:
            press = self._unserved[0]
            if run.can_go(press.way):
                self._unserved.pop(0)
                self._running = self._running and press in self._held
                # The step lasts until it is known whether the press was a tap, so holding never stutters.
                undecided = press.tick + TAP - tick if press in self._held else 0
                return Move(tick, press.way, max(STEP, undecided) if under_way else TAP)
            press.refused = True
            way = self._carry_on(run, tick, under_way)
            if way is None and under_way:
                way = self._coast(run, press.way)
            if way is not None and way != press.way.opposite:
                return Move(tick, way, STEP)
            self.bump = self._unserved.pop(0)
        way = self._carry_on(run, tick, under_way)
        self._running = way is not None
        return None if way is None else Move(tick, way, STEP)

    def _carry_on(self, run: Run, tick: int, under_way: bool) -> Direction | None:
        """Round the corridor's bend if that is switched on; else the newest held key that is open."""
        if self.follow_corridors and under_way:
            onward = [way for way in run.rules.ways(run.state) if way != run.heading.opposite]
            if len(onward) <= 1:
                return next(iter(onward), None)
        for press in reversed(self._held):
            opposed = press.way == self._held[-1].way.opposite  # falling back on it would only shuttle
            turns_back = self.follow_corridors and bool(run.moves) and press.way == run.heading.opposite
            if tick - press.tick >= TAP and run.can_go(press.way) and not opposed and not turns_back:
                return press.way
        return None

    def _coast(self, run: Run, turn: Direction) -> Direction | None:
        """Straight on, if the key was swapped for a turn that lies just ahead."""
        if not self._running:
            return None
        ahead: int | None = run.state
        for _ in range(COAST):
            ahead = ahead and run.rules.after(ahead, run.heading)
            if ahead and run.rules.after(ahead, turn):
                return run.heading
        return None
