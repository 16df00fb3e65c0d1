"""An SVG drawing to pixels. Only `ui` has pygame, which can paint one, so it lends a painter.

That painter skips style sheets and `<use>` without a word, which would lose walls. So both are first
written out on the shapes themselves.
"""

import re
from collections.abc import Callable
from copy import deepcopy
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ratmaze.files.readers.faults import Malformed
from ratmaze.files.readers.pictures import Bytes
from ratmaze.i18n import tr

Painter = Callable[[str, tuple[int, int]], Bytes]  # the drawing and a size, to height x width x RGBA

LEAST_SIDE, MOST_SIDE = 1400, 4000  # pixels
PIXELS_TO_A_UNIT = 3  # so that a line one unit wide is plain to see
MARGIN = 0.02  # or half of the outer wall's thickness may be cut off
MOST_COPIED = 200_000  # elements, since copies of copies multiply
RULE = re.compile(r"([^{}]*)\{([^{}]*)\}")
SELECTOR = re.compile(r"(\*|[\w-]*)(?:([.#])([\w-]+))?")  # line, .wall, path.wall or #route
NUMBER = re.compile(r"-?[\d.]+(?:e-?\d+)?")
PIXELS_IN = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72}

_painter: Painter | None = None


def lend_painter(painter: Painter) -> None:
    global _painter
    _painter = painter


def paint(data: bytes) -> Bytes:
    """Raises a ValueError or a SyntaxError if the file is damaged."""
    root = ElementTree.fromstring(data.lstrip())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
    if _painter is None or root.find(".//image") is not None:
        raise _unpaintable()
    _write_out_styles(root)
    _write_out_copies(root)
    left, top, width, height = _view(root)
    rim = MARGIN * max(width, height)
    width, height = width + 2 * rim, height + 2 * rim
    scale = min(max(PIXELS_TO_A_UNIT * max(width, height), LEAST_SIDE), MOST_SIDE) / max(width, height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    root.attrib |= {"viewBox": f"{left - rim} {top - rim} {width} {height}"}
    root.attrib |= {"width": str(size[0]), "height": str(size[1])}
    return _painter(ElementTree.tostring(root, "unicode"), size)


def _unpaintable() -> Malformed:
    return Malformed(tr("this SVG has parts that cannot be drawn here. Export the picture as PNG"))


def _view(root: Element) -> list[float]:
    """The left, top, width and height of what it shows, in its own units."""
    if not (view := [float(number) for number in NUMBER.findall(root.get("viewBox", ""))]):
        sides = [root.get(side, "%").strip() for side in ("width", "height")]
        if any("%" in side or not NUMBER.match(side) for side in sides):
            raise _unpaintable()
        view = [0, 0, *(float(NUMBER.findall(side)[0]) * PIXELS_IN.get(side[-2:], 1) for side in sides)]
    if len(view) != 4 or not all(0 < side < 1e9 for side in view[2:]):
        raise ValueError(view)
    return view


def _write_out_styles(root: Element) -> None:
    rules = []
    for sheet in root.iter("style"):
        text, sheet.text = re.sub(r"(?s)/\*.*?\*/", "", sheet.text or ""), ""
        for selectors, style in RULE.findall(text):
            for selector in map(str.strip, selectors.split(",")):
                if found := SELECTOR.fullmatch(selector):
                    rules.append((found.groups(), style))
                elif re.search("fill|stroke|display|opacity|visibility", style):
                    raise _unpaintable()
    rules.sort(key=lambda rule: (rule[0][1] == "#", rule[0][1] == ".", rule[0][0] not in "*"))  # last wins
    for element in root.iter() if rules else ():
        names = {".": element.get("class", "").split(), "#": [element.get("id", "")]}
        styles = [
            style
            for (tag, kind, name), style in rules
            if tag in ("", "*", element.tag) and (not kind or name in names[kind])
        ]
        element.set("style", " ".join(";".join([*styles, element.get("style", "")]).split()))


def _write_out_copies(root: Element) -> None:
    originals, copied = {f"#{element.get('id')}": element for element in root.iter()}, 0
    while uses := root.findall(".//use"):
        for use in uses:
            original = originals.get(use.get("href", ""))
            if original is None or original.get("viewBox"):
                raise _unpaintable()
            if (copied := copied + sum(1 for _ in original.iter())) > MOST_COPIED:
                raise _unpaintable()
            use.append(copy := deepcopy(original))
            use.tag, copy.tag = "g", copy.tag.replace("symbol", "g")
            use.set("transform", f"{use.get('transform', '')} translate({use.get('x', 0)} {use.get('y', 0)})")
    for unseen in (*root.iter("defs"), *root.iter("symbol"), *root.iter("clipPath"), *root.iter("marker")):
        unseen[:] = [child for child in unseen if child.tag.endswith("Gradient")]
