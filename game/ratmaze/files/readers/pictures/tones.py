"""Each pixel as wall colour, floor colour, something between them, or a third colour."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PIL import Image

from ratmaze.files.readers.pictures import Bytes, Floats, Mask

INK = 105  # of 255; under half, since a thin line may be shared between two pixels
LEAST_CONTRAST = 48
LEAST_INNER_CONTRAST = 8  # within an outer wall that is plain to see
LEAST_TINT = 45  # how far from every blend of the two main colours a third colour is
SAMPLED_LINES = 100


@dataclass(frozen=True)
class Tones:
    shade: Bytes  # 0 is the floor's colour and 255 the walls'
    coloured: Mask
    hues: tuple[Bytes, ...] = ()  # two measures that tell one third colour from another

    @cached_property
    def plain_shade(self) -> Bytes:
        """With any third colour taken for floor."""
        return self.shade * ~self.coloured if self.coloured.any() else self.shade

    @cached_property
    def ink(self) -> Mask:
        return self.plain_shade > INK

    @cached_property
    def without_specks(self) -> "Tones":
        """Noise tints a pixel here and there, but no square of four."""
        if not self.coloured.any():
            return self
        squares = np.pad(np.logical_and.reduce(corners(self.coloured)), 1)
        return replace(self, coloured=np.logical_or.reduce(corners(squares)))

    def inverted(self) -> "Tones":
        return replace(self, shade=255 - self.shade)

    def deepened(self) -> "Tones":
        """With faint walls as dark as any."""
        return Tones(np.minimum(self.shade, 85) * 3, self.coloured)

    def joined(self, other: "Tones") -> "Tones":
        """With the walls of both, so that only what is of neither's colour is a third."""
        return Tones(np.maximum(self.shade, other.shade), self.coloured & other.coloured, self.hues)

    def within(self, rows: slice, cols: slice) -> "Tones":
        return Tones(
            self.shade[rows, cols], self.coloured[rows, cols], tuple(hue[rows, cols] for hue in self.hues)
        )


def corners(mask: Mask) -> list[Mask]:
    """The four corners of every 2x2 square."""
    return [mask[:-1, :-1], mask[:-1, 1:], mask[1:, :-1], mask[1:, 1:]]


def tones_of(image: Image.Image, sample: Image.Image, contrast: int = LEAST_CONTRAST) -> Tones | None:
    """With the darker of the sample's two main colours as the walls'. None if it is all one shade."""
    if not (colours := _main_colours(sample, contrast)):
        return None
    dark, light = colours
    towards_dark = (dark - light) / np.sum((dark - light) ** 2) * 255
    if image.mode == "L":
        levels = np.clip((np.arange(256) - light[0]) * towards_dark.sum(), 0, 255).round()
        shade = np.asarray(image.point(levels.astype(int).tolist()))
        return Tones(shade, np.zeros(shade.shape, bool))
    # Turn the colour cube so that one axis runs from light to dark; the other two then measure tint.
    turned = np.linalg.qr(np.column_stack([towards_dark, (1, 1, 1)]), "complete").Q.T
    axes = np.vstack([towards_dark, turned[1:]])
    matrix = np.column_stack([axes, (0, 128, 128) - axes @ light])
    shade, own_hue, other_hue = map(np.asarray, image.convert("RGB", tuple(matrix.flat)).split())
    smear = int(np.ptp(dark - light))  # JPEG moves the walls' own hue about
    coloured = _is_tinted(own_hue, LEAST_TINT + smear) | _is_tinted(other_hue, LEAST_TINT)
    return Tones(shade, coloured, (own_hue, other_hue))


def _is_tinted(tint: Bytes, least: int) -> Mask:
    return (tint > 128 + least) | (tint < 128 - least)


def _main_colours(image: Image.Image, contrast: int) -> tuple[Floats, Floats] | None:
    """Nearly every line across a maze meets both wall and floor, while few meet a spot or a caption."""
    darkest, lightest = [], []
    for size, axis in (
        ((image.width, min(image.height, SAMPLED_LINES)), 0),
        ((min(image.width, SAMPLED_LINES), image.height), 1),
    ):
        sample = image.resize(size, Image.Resampling.NEAREST)
        colours, greys = (np.asarray(sample.convert(mode)).swapaxes(0, axis) for mode in ("RGB", "L"))
        lines = np.flatnonzero(np.ptp(greys, axis=1) >= contrast)
        darkest += list(colours[lines, greys[lines].argmin(axis=1)])
        lightest += list(colours[lines, greys[lines].argmax(axis=1)])
    if not darkest:
        return None
    dark, light = np.median(darkest, axis=0), np.median(lightest, axis=0)
    return (dark, light) if np.any(dark != light) else None
