"""A picture file's bytes to its pixels, as a viewer would show them."""

import io
import struct
import warnings
from contextlib import suppress

import numpy as np
from PIL import ExifTags, Image

from ratmaze.files.readers.faults import Malformed
from ratmaze.files.readers.pictures import SVG, svg
from ratmaze.files.readers.pictures.tones import LEAST_CONTRAST
from ratmaze.i18n import tr

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
MAX_MEGAPIXELS = 40
TURNS = dict(
    enumerate(  # by EXIF's number for each
        (
            "FLIP_LEFT_RIGHT",
            "ROTATE_180",
            "FLIP_TOP_BOTTOM",
            "TRANSPOSE",
            "ROTATE_270",
            "TRANSVERSE",
            "ROTATE_90",
        ),
        2,
    )
)
# Pillow raises the first six. The last is pygame's, and that of an SVG nested without end.
DAMAGE = (OSError, SyntaxError, ValueError, EOFError, TypeError, struct.error, RuntimeError)

# We have a lower limit and words of our own, and a flaw in the metadata does not spoil the maze.
warnings.filterwarnings("ignore", module=r"PIL\.")


def decode(data: bytes) -> Image.Image:
    """Upright, grey or RGB, and on paper where it is transparent. Of an animation, the first frame."""
    too_large = Malformed(tr("a picture can have at most {limit} million pixels", limit=MAX_MEGAPIXELS))
    try:
        if SVG.match(data):
            return _flattened(Image.fromarray(svg.paint(data)))
        image = Image.open(io.BytesIO(data), formats=FORMATS)  # reads only the header
        if image.width * image.height > MAX_MEGAPIXELS * 10**6:
            raise too_large
        image.verify()  # a PNG's checksums, which decoding skips
        image = Image.open(io.BytesIO(data), formats=FORMATS)
        image.load()
        return _upright(_flattened(image), image)
    except Image.DecompressionBombError:
        raise too_large from None
    except DAMAGE:
        raise Malformed(tr("the picture is damaged or cut short")) from None


def _upright(pixels: Image.Image, stored: Image.Image) -> Image.Image:
    """Pillow's `exif_transpose` also writes every other tag back, and fails if one has the wrong type."""
    with suppress(*DAMAGE):
        if turn := TURNS.get(stored.getexif().get(ExifTags.Base.Orientation, 1)):
            return pixels.transpose(Image.Transpose[turn])
    return pixels


def _flattened(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits, which `convert` would clip
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = image.convert("RGBA")
        on_white = _on_paper(image, "white")
        return on_white if np.asarray(on_white).min() <= 255 - LEAST_CONTRAST else _on_paper(image, "black")
    mode = "L" if image.mode in ("1", "L") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _on_paper(image: Image.Image, colour: str) -> Image.Image:
    paper = Image.new("RGB", image.size, colour)
    paper.paste(image, mask=image)
    return paper
