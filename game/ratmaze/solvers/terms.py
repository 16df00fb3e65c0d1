"""What a solver calls the things that it keeps and counts."""

from typing import NamedTuple

from ratmaze.i18n import phrase


class Terms(NamedTuple):
    holder: str  # what holds its entries
    size: str  # how many it holds now
    plot: str  # that number over time
    first: str  # the entry that would be taken next
    add: str  # the verbs of --trace
    remove: str
    just_removed: str
    added: str  # the two counters
    removed: str
    counts: str  # both, as a sentence
    priority: str = "f"  # the letter for an entry's rank in a priority queue


STACK_TERMS = Terms(
    holder=phrase("Stack"),
    size=phrase("depth {count}"),
    plot=phrase("stack depth"),
    first=phrase("top"),
    add=phrase("push"),
    remove=phrase("pop"),
    just_removed=phrase("popped"),
    added=phrase("Pushes"),
    removed=phrase("Backtracks"),
    counts=phrase("Pushes: {added}. Backtracks: {removed}."),
)
QUEUE_TERMS = Terms(
    holder=phrase("Queue"),
    size=phrase("length {count}"),
    plot=phrase("queue length"),
    first=phrase("next"),
    add=phrase("enqueue"),
    remove=phrase("dequeue"),
    just_removed=phrase("taken"),
    added=phrase("Enqueued"),
    removed=phrase("Dequeued"),
    counts=phrase("Enqueued: {added}. Dequeued: {removed}."),
)
PRIORITY_QUEUE_TERMS = QUEUE_TERMS._replace(holder=phrase("Priority queue"))
CALL_TERMS = STACK_TERMS._replace(
    holder=phrase("Call stack"),
    add=phrase("call"),
    remove=phrase("return false"),
    just_removed=phrase("returned false"),
    added=phrase("Calls"),
    counts=phrase("Calls: {added}. Backtracks: {removed}."),
)
TRAIL_TERMS = Terms(
    holder=phrase("Thread"),
    size=phrase("length {count}"),
    plot=phrase("thread length"),
    first=phrase("rat"),
    add=phrase("onward"),
    remove=phrase("back from"),
    just_removed=phrase("wound in"),
    added=phrase("Onward"),
    removed=phrase("Back"),
    counts=phrase("Moves onward: {added}. Moves back: {removed}."),
)
