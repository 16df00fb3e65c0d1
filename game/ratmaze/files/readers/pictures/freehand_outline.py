"""Which ink is the maze, what lies outside it, and where its ends are. All of it is still in pixels."""

import math
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from ratmaze.files.readers.faults import Malformed
from ratmaze.files.readers.pictures import Mask
from ratmaze.files.readers.pictures.freehand_ink import Page
from ratmaze.files.readers.pictures.freehand_masks import (
    Parts,
    Runs,
    border_of,
    centre_of,
    grown,
    shrunk,
)
from ratmaze.i18n import tr

Place = tuple[float, float]  # down and across, in pixels

# Lengths are in passages: the usual width of one in the drawing.
SLIP = 0.16  # two lines that come as near as this were meant to meet
NARROWEST = 0.3  # an opening as wide as this is a passage
SQUEEZE = 0.07  # and so is a long one as narrow as this, if there is no other way through
SQUEEZE_STEPS = 6  # half its least length, in its own widths
DUST = 0.12  # a lone mark that is smaller is no wall
WIDEST_GAP = 4  # in the outline; through a wider one the outside reaches in
LONGEST_CAPTION = 6
LARGEST_SPOT = 1.6
STRAIGHT = 0.03  # of its length, by which a ruled line may stray
COLOURFUL = 45  # of 255, by which a spot's tint differs from that of the pen and of the paper


@dataclass(frozen=True)
class Outline:
    walls: Mask
    inside: Mask
    captions: Mask  # words and arrows beside the outline, which belong in the picture
    passage: float  # pixels
    spots: list[Place]  # the greener first
    gaps: list[Place]  # in reading order

    def clear_of_walls(self, width: float) -> Mask:
        """Where the middle of something so many passages wide can be."""
        return ~grown(self.walls, width / 2 * self.passage) & self.inside

    def squeezes(self) -> Mask:
        """Where two lines run close together for a while. A slip of the pen is as narrow, but not long."""
        floor, tight = self.clear_of_walls(NARROWEST), self.clear_of_walls(SQUEEZE)

        def spread(mask: Mask, steps: int) -> Mask:
            for _ in range(steps):  # each too short to cross a wall
                mask = grown(mask, max(1, SQUEEZE * self.passage - 1)) & tight
            return mask

        necks = Parts(spread(tight & ~spread(floor, SQUEEZE_STEPS), SQUEEZE_STEPS + 1))
        mouths = floor & (necks.labels > 0)
        pairs = np.unique([necks.labels[mouths], Parts(floor).labels[mouths]], axis=1)
        is_between_lines = necks.overlaps(grown(~self.inside, 1)) == 0  # not a sliver beside the outline
        return necks.where(is_between_lines & (np.bincount(pairs[0], minlength=necks.count + 1) > 1))

    def middle_room(self) -> Place | None:
        """A round maze with one gap leads to its middle, where the floor is wider than anywhere else."""
        middle = centre_of(self.inside)
        walls = np.argwhere(self.walls)
        radius = float(np.hypot(*(walls - middle).T).min())
        rooms = Parts(shrunk(self.inside & ~self.walls, 0.8 * radius))
        return middle if rooms.count == 1 and rooms.extents[1] < radius else None


def find_outline(page: Page, threshold: float) -> Outline:
    """A coloured line is a wall like any other, unless it runs from one gap to the other, as a route does."""
    ink = page.ink(threshold)
    if not (ink & ~page.desk).any():
        raise _no_maze()
    coloured = _other_colours(page, ink & ~page.desk)
    marks = Parts(coloured)
    longest = int(np.argmax(marks.extents))
    if marks.extents[longest] > max(ink.shape) / 5:
        route = grown(marks.labels == longest, 2)
        with suppress(Malformed):
            outline = _outline_of(page, ink & ~route, coloured & ~route)
            near = grown(route, outline.passage / 2)
            if len(outline.gaps) == 2 and all(near[int(row), int(col)] for row, col in outline.gaps):
                return outline
    return _outline_of(page, ink, coloured)


def _outline_of(page: Page, ink: Mask, coloured: Mask) -> Outline:
    strokes = Parts(ink)
    on_page = ~_are_surroundings(strokes, page.desk)
    is_long = on_page & (strokes.extents > strokes.extents[on_page].max(initial=0) / 8)
    ink, lines = strokes.where(on_page), strokes.where(is_long)
    passage = _passage_width(_main_lines(lines, _passage_width(lines)))

    spots = _spots(page, ink, coloured, passage)
    for spot in spots:
        ink &= ~grown(spot, 3)
    groups = Parts(grown(ink, SLIP / 2 * passage))  # of strokes that all but touch
    # A notebook's margin, even a faint and broken one, is straight and crosses the page from edge to edge.
    off_page = page.desk | border_of(ink)
    near, on_edge = (groups.overlaps(grown(off_page, reach * passage)) for reach in (0.5, SLIP / 2))
    crosses = (near > 0) & (on_edge < groups.areas / 4) & (groups.extents > min(ink.shape) / 2)
    ink &= ~groups.where(crosses & (groups.breadths < STRAIGHT * groups.extents))
    sizes = groups.extents - SLIP * passage
    inside = _enclosed(_main_lines(groups.where(sizes > 3 * passage) & ink, passage), passage)
    # A word or an arrow may poke into a gap, but most of it is outside.
    is_within = groups.overlaps(ink & grown(inside, NARROWEST * passage)) > groups.overlaps(ink) * 0.6
    is_wall = (sizes > 3 * passage) | (is_within & (sizes > DUST * passage))
    walls = groups.where(is_wall) & ink
    gaps = _gaps(walls, inside, passage)
    places = [
        place
        for place in map(centre_of, spots)
        if inside[int(place[0]), int(place[1])] or any(math.dist(place, gap) < 2 * passage for gap in gaps)
    ]
    is_caption = (groups.overlaps(grown(inside, passage)) > 0) & (sizes < LONGEST_CAPTION * passage)
    return Outline(
        walls, inside, groups.where(is_caption & (sizes > NARROWEST * passage)), passage, places, gaps
    )


def _are_surroundings(strokes: Parts, desk: Mask) -> Mask:
    """What lies on the desk, or runs off the page without coming far in, or is a notebook's margin."""
    edge = border_of(desk)
    runs_out = strokes.overlaps(grown(desk | edge, 3)) > 0
    keeps_to_edge = strokes.overlaps(~grown(edge, min(edge.shape) / 10)) == 0
    is_straight = strokes.breadths < STRAIGHT * strokes.extents
    return np.asarray(
        (strokes.overlaps(desk) > strokes.areas / 2) | (runs_out & (keeps_to_edge | is_straight))
    )


def _no_maze() -> Malformed:
    return Malformed(tr("no lines that make a maze can be found in the picture"))


def _passage_width(lines: Mask) -> float:
    """From one line to the next, across or down. Most runs are longer, as they go along a passage."""
    lengths = []
    for mask in (lines[::3], lines.T[::3]):
        runs = Runs.of(~mask)
        lengths.append(runs.lengths[(runs.starts > 0) & (runs.stops < mask.shape[1])])
    ordered = np.sort(np.concatenate(lengths))
    if not ordered.size:
        raise _no_maze()
    weights = np.cumsum(np.sqrt(ordered))
    return float(ordered[np.searchsorted(weights, 0.18 * weights[-1])])


def _other_colours(page: Page, ink: Mask) -> Mask:
    """What is coloured, and not as the pen is."""
    tints = _tints(page)
    pen = np.median(tints[:, ink & (page.darkness >= np.median(page.darkness[ink]))], axis=1)
    rows, cols = np.nonzero(np.abs(tints).max(axis=0) > COLOURFUL)
    own = tints[:, rows, cols].T
    as_pen = np.outer((own @ pen / max(pen @ pen, 1)).clip(0, 2), pen)  # the pen may press harder or less
    coloured = np.zeros_like(ink)
    coloured[rows, cols] = np.abs(own - as_pen).max(axis=1) > COLOURFUL
    return grown(shrunk(coloured & ~page.desk, 1), 1)  # less fringes and ruled lines


def _tints(page: Page) -> np.ndarray:
    """How much redder than green each pixel is, and how much yellower than blue."""
    red, green, blue = (np.asarray(band, np.int16) for band in page.evened.split())
    return np.stack([red - green, (red + green) // 2 - blue]) * (-1 if page.is_chalk else 1)


def _spots(page: Page, ink: Mask, coloured: Mask, passage: float) -> list[Mask]:
    """Two small marks, or none: any more may well be walls."""
    marks = Parts(grown(coloured, SLIP / 2 * passage))
    long, short = (
        sides - SLIP * passage for sides in (marks.extents, np.minimum(marks.heights, marks.widths))
    )
    is_spot = (short > 0.2 * passage) & (long < LARGEST_SPOT * passage) & (long < 2 * short)
    is_line = marks.overlaps(shrunk(coloured, 0.06 * passage)) < marks.overlaps(coloured) / 4
    is_spot &= ~is_line | (marks.overlaps(ink & ~grown(coloured, 3)) == 0)  # a wall would join other walls
    if np.count_nonzero(is_spot) != 2:
        return []
    spots = [(marks.labels == number) & coloured for number in np.flatnonzero(is_spot)]
    return sorted(spots, key=lambda spot: round(float(_tints(page)[0][spot].mean()) / COLOURFUL))


def _main_lines(lines: Mask, passage: float) -> Mask:
    """Of the lines that lie together, those with most ink: not a title, nor the edge of the page."""
    clusters = Parts(grown(lines, 0.75 * passage))
    if not clusters.count:
        raise _no_maze()
    edges = lines & ~shrunk(lines, 1)  # so that something solid counts for little
    return np.asarray(lines & (clusters.labels == np.argmax(clusters.overlaps(edges))))


def _enclosed(lines: Mask, passage: float) -> Mask:
    """All that a ball cannot touch, if it rolls round the lines and is too large for their gaps."""
    radius = min(WIDEST_GAP / 2 * passage, max(lines.shape) / 6)
    margin = round(radius) + 2
    room = Parts(~grown(np.pad(lines, margin), radius))
    return ~grown(room.labels == 1, radius)[margin:-margin, margin:-margin]


def _gaps(walls: Mask, inside: Mask, passage: float) -> list[Place]:
    """Where passages lead out. A dent in the outline leads nowhere, and is too small to count."""
    floor = Parts(~grown(walls, NARROWEST / 2 * passage) & inside)
    deep = shrunk(inside & ~border_of(inside), 1.2 * passage)
    leads_in = floor.overlaps(deep) > passage**2 / 4
    mouths = Parts(floor.where(leads_in) & grown(~inside | border_of(inside), 2))
    return [centre_of(mouths.labels == number) for number in range(1, min(mouths.count, 3) + 1)]
