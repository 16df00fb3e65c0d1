"""How presses and releases become moves. This is the game's feel."""

from collections import deque
from dataclasses import dataclass

from ratmaze.race.run import REWIND, Move, Run, Way

STEP = 25  # ticks a cell: 8 cells a second
TAP = 35  # ticks: a press shorter than this moves one cell
SLOW_TAP = 70  # the same beside a cat when no clock runs, since one move too many is fatal there
LATE = 8  # ticks by which a turn may be pressed late: 40 ms
BUFFERED_TAPS = 2  # in a race, where a rat that is far behind its keys is out of control
COAST = 2  # cells that a running rat carries on for, to reach a turn that was pressed early


@dataclass(eq=False)
class Press:
    way: Way
    tick: int
    refused: bool = False  # it has met a wall, and waits for an opening


class Steering:
    def __init__(self, follow_corridors: bool = False, timed: bool = True) -> None:
        self._timed = timed
        self.follow_corridors = follow_corridors
        self.bump: Press | None = None  # the last press that only met a wall
        self._held: list[Press] = []  # oldest first
        self._unserved: list[Press] = []
        self._running = False  # the last move came from holding, not from a tap
        self._asked_at = 0  # when the last move that had a press of its own began
        self.route: deque[Way] | None = None  # moves to make in place of the keys', until the next press

    @property
    def waiting(self) -> int:
        """Presses that have not had their move yet."""
        return len(self._unserved)

    def press(self, way: Way, tick: int) -> None:
        press, self.route = Press(way, tick), None
        self._held = [held for held in self._held if held.way != way] + [press]
        self._unserved = [waiting for waiting in self._unserved if not waiting.refused]
        if self.waiting < BUFFERED_TAPS or not self._timed:
            self._unserved.append(press)

    def release(self, way: Way, tick: int) -> None:
        for press in [held for held in self._held if held.way == way]:
            self._held.remove(press)
            if press.refused and press in self._unserved and tick - press.tick >= TAP:
                self._unserved.remove(press)  # held for a turn, then thought better of

    def release_all(self) -> None:
        self._held, self._unserved, self.route = [], [], None

    def turned_late(self, run: Run, tick: int) -> bool:
        """Whether the press just made is for an opening that the running rat has only just passed."""
        move, rules = run.move, run.rules
        if len(self._unserved) != 1 or move.tick == self._asked_at or tick - move.tick > LATE:
            return False
        turn = self._unserved[0].way
        if turn is REWIND or move.way in (REWIND, turn, turn.opposite) or rules.won(run.state):
            return False
        there = rules.after(run.previous_state, turn)
        return there is not None and not rules.caught(there)

    def next_move(self, run: Run, tick: int) -> Move | None:
        """The move that a rat which has just arrived, or stands, should begin now."""
        under_way = bool(run.moves) and tick == run.arrival
        if self.route is not None:
            return (
                timed_move(run, tick, self.route.popleft(), STEP if under_way else TAP)
                if self.route
                else None
            )
        while self._unserved:
            press = self._unserved[0]
            if run.can_go(press.way):
                self._unserved.pop(0)
                self._running = self._running and press in self._held
                # The step lasts until it is known whether the press was a tap, so holding never stutters.
                undecided = press.tick + TAP - tick if press in self._held else 0
                self._asked_at = tick
                return timed_move(run, tick, press.way, max(STEP, undecided) if under_way else TAP)
            press.refused = True
            move = self._carry_on(run, tick, under_way)
            if move is None and under_way and self._coasts_to(run, press.way):
                move = timed_move(run, tick, run.heading)
            if move and press.way is not REWIND and move.way not in (REWIND, press.way.opposite):
                return move
            self.bump = self._unserved.pop(0)
        move = self._carry_on(run, tick, under_way)
        self._running = move is not None
        return move

    def _carry_on(self, run: Run, tick: int, under_way: bool) -> Move | None:
        """Round the corridor's bend if that is switched on; else the newest held key that is open."""
        if run.rules.has_cat and not self._timed and any(tick - held.tick < SLOW_TAP for held in self._held):
            return None
        if self._held and self._held[-1].way is REWIND:
            held_on = tick - self._held[-1].tick >= TAP
            return Move(tick, REWIND, STEP) if held_on and run.can_go(REWIND) else None
        # Beside a cat every move is a decision, so none is made for the player.
        following = self.follow_corridors and not run.rules.has_cat and run.move.way is not REWIND
        if following and under_way:
            onward = [way for way in run.rules.ways(run.state) if way != run.heading.opposite]
            if len(onward) <= 1:
                return timed_move(run, tick, onward[0]) if onward else None
        for press in reversed(self._held):
            if press.way is REWIND or tick - press.tick < TAP or not run.can_go(press.way):
                continue
            opposed = press.way.opposite == self._held[-1].way  # falling back on it would only shuttle
            if not opposed and not (following and press.way == run.heading.opposite):
                return timed_move(run, tick, press.way)
        return None

    def _coasts_to(self, run: Run, turn: Way) -> bool:
        """Whether the key was swapped for a turn that lies just ahead."""
        if not self._running or run.rules.has_cat or turn is REWIND or run.move.way is REWIND:
            return False
        ahead: int | None = run.state
        for _ in range(COAST):
            ahead = ahead and run.rules.after(ahead, run.heading)
            if ahead and run.rules.after(ahead, turn):
                return True
        return False


def timed_move(run: Run, tick: int, way: Way, ticks: int = STEP) -> Move:
    """A move that costs more takes that many steps' time."""
    return Move(tick, way, ticks + STEP * (run.cost_of(way) - 1))
