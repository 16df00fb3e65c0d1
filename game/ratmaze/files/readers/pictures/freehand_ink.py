"""Ink and paper in a picture of a drawing, whatever the light, the desk and the paper's own ruling."""

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from ratmaze.files.readers.pictures import Bytes, Mask
from ratmaze.files.readers.pictures.freehand_masks import along_border, border_of, grown, middle_of, shrunk
from ratmaze.files.readers.pictures.photo import evenly_lit, reduced

WORKING_SIDE = 1400  # pixels; a larger picture is reduced, and a small one enlarged to half of it
THIN, THICK = 1 / 60, 1 / 8  # of the picture: the widest line that may be faint, and the widest of all
SOLID = 0.5  # how dark a thick line must be, not to be taken for the shadow of a hand
FAINTEST, DARKEST = 0.04, 0.8  # the range of a threshold, as the share of the light that ink takes away
LEAST_THRESHOLD = 0.07  # unless a person asks for less
SAME_SHADE = 15  # of 255
BLOCKS = 10  # a side, in which the paper's own marks are measured


class Page:
    """What does not depend on how faint a line counts."""

    def __init__(self, image: Image.Image) -> None:
        self.original, (self.image, self.reduction) = image, _working_copy(image)
        self.is_chalk = _has_light_lines(self.image)
        dark_on_light = ImageOps.invert(self.image) if self.is_chalk else self.image
        # Blue counts for more than it does to the eye: ruled lines fade, and yellow crayon shows.
        side, grey = max(self.image.size), dark_on_light.convert("L", (0.15, 0.3, 0.55, 0))
        thin, thick = (255 - np.asarray(evenly_lit(grey, width * side)) for width in (THIN, THICK))
        is_solid = thick > SOLID * 255
        self.darkness = np.where(is_solid, thick, thin)
        self.darkness[_solid_ground(np.asarray(grey), is_solid & (thin < thick // 2))] = 255
        self.evened = evenly_lit(dark_on_light, THICK * side)  # as a scanner would have seen it
        self.desk = _desk(dark_on_light)
        self._nearby = grown(self.darkness, 2)
        self.desk = self.desk | _grained_desk(self.ink(self._threshold_above_paper()))
        self.usual_threshold = self._threshold_above_paper()

    def ink(self, threshold: float) -> Mask:
        """The blur beside a strong line is no faint line."""
        return np.asarray((self.darkness > 255 * threshold) & (self.darkness > self._nearby // 3))

    def _threshold_above_paper(self) -> float:
        """Grain and ruled lines are all over the paper, so they show between the strong lines everywhere."""
        split = _otsu(self.darkness[~self.desk])
        strong = (self.darkness > split) & ~self.desk
        between = np.where(grown(strong | self.desk, 4), 0, self.darkness)
        grain = _usual_peak(between, strong)
        # Ruling may be nearly as strong as pencil, but it runs on to the edge of the page.
        rim = grown(self.desk | border_of(strong), max(strong.shape) / 25) & ~grown(self.desk, 6)
        ruling = _usual_peak(self.darkness * rim, rim)
        pen = float(np.percentile(self.darkness[strong], 90)) if strong.any() else 0
        marks = max(grain, ruling if ruling < 0.7 * pen else 0)
        return max(LEAST_THRESHOLD, min(1.3 * marks + 6, (2 * marks + pen) / 3) / 255)


def _working_copy(image: Image.Image) -> tuple[Image.Image, float]:
    """And how many of the picture's pixels go across one of its own."""
    side = max(image.size)
    if side < WORKING_SIDE / 2:
        scale = WORKING_SIDE // side
        size = image.width * scale, image.height * scale
        return image.convert("RGB").resize(size, Image.Resampling.BILINEAR), 1 / scale
    copy, factor = reduced(image, WORKING_SIDE)
    return copy.convert("RGB"), factor


def _has_light_lines(image: Image.Image) -> bool:
    """Lines are few pixels that differ much from those around; the ground is many that differ little."""
    grey = ImageOps.crop(image, min(image.size) // 6).convert("L")
    around = grey.filter(ImageFilter.BoxBlur(max(grey.size) // 30))
    lighter, darker = (
        np.asarray(ImageChops.subtract(*pair), np.float32) ** 3 for pair in ((grey, around), (around, grey))
    )
    return bool(lighter.sum() > 1.5 * darker.sum())


def _solid_ground(grey: Bytes, blocks: Mask) -> Mask:
    """Where passages are cut out of a dark ground, the walls are blocks, and all of their colour is wall."""
    in_middle = blocks & middle_of(blocks)
    if in_middle.sum() < middle_of(blocks).sum() / 6:
        return np.zeros_like(blocks)
    return np.asarray(abs(grey - np.median(grey[in_middle])) < SAME_SHADE)


def _desk(image: Image.Image) -> Mask:
    """What reaches in from the picture's edge, and is darker than any shadow or of another colour."""
    small = reduced(image, 200)[0].filter(ImageFilter.MaxFilter(3))  # which wipes out lines
    paper = np.median(np.asarray(ImageOps.crop(small, min(small.size) // 3)), axis=(0, 1))
    light = (np.asarray(small) + 1.0) / (paper + 1)
    unlike = (light.min(axis=2) < 0.72 * light.max(axis=2)) | (light.max(axis=2) < 0.4)
    return np.asarray(Image.fromarray(grown(along_border(unlike), 2)).resize(image.size))


def _grained_desk(ink: Mask) -> Mask:
    """A pale desk shows only by its grain: lines at the picture's edge, closer together than a maze's."""
    grain = max(ink.shape) / 150
    return grown(along_border(shrunk(grown(ink, grain), 2 * grain)), 2 * grain)


def _otsu(values: Bytes) -> int:
    """The value that best parts them into a low group and a high one."""
    counts = np.bincount(values, minlength=256).astype(float)
    below, sums = np.cumsum(counts), np.cumsum(counts * np.arange(256))
    apart = (sums[-1] * below - sums * below[-1]) ** 2 / (below * (below[-1] - below)).clip(1)
    return int(np.argmax(apart))


def _usual_peak(darkness: Bytes, where: Mask) -> float:
    """How dark the darkest marks are, in most of the blocks of the picture that the mask reaches."""
    blocks = zip(_blocks(darkness), _blocks(where), strict=True)
    return float(
        np.percentile([np.percentile(block, 99.5) for block, used in blocks if used.any()] or [0], 60)
    )


def _blocks(pixels: np.ndarray) -> list[np.ndarray]:
    return [block for strip in np.array_split(pixels, BLOCKS) for block in np.array_split(strip, BLOCKS, 1)]
