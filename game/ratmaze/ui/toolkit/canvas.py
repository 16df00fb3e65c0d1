"""One frame's drawing, in units that grow with the window, and a list of what in it can be clicked."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pygame import FRect, Rect, Surface

from ratmaze.ui.toolkit import art, fonts
from ratmaze.ui.toolkit.fonts import BODY, Style
from ratmaze.ui.toolkit.layout import Scroll
from ratmaze.ui.toolkit.theme import Theme

Point = tuple[float, float]
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.42


@dataclass(frozen=True)
class Hotspot:
    name: Hashable  # the same from frame to frame, so that the keyboard's focus can stay on it
    rect: FRect
    click: Callable[[], object] | None = None
    drag: Callable[[Point], object] | None = None
    scroll: Callable[[int], object] | None = None
    tip: str = ""
    focusable: bool = True


def to_pixels(rect: FRect, scale: float) -> Rect:
    left, top = round(rect.left * scale), round(rect.top * scale)
    return Rect(left, top, max(1, round(rect.right * scale) - left), max(1, round(rect.bottom * scale) - top))


class Canvas:
    def __init__(self, surface: Surface, theme: Theme, scale: float = 1) -> None:
        self.surface, self.theme, self.scale = surface, theme, scale
        self.area = FRect(0, 0, surface.width / scale, surface.height / scale)
        self.hotspots: list[Hotspot] = []
        self.pointer: Point | None = None
        self.typing_area: FRect | None = None  # of the text field that has the keyboard

    def hovers(self, rect: FRect) -> bool:
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def scrolls(self, rect: FRect, scroll: Scroll) -> None:
        """Let the wheel move a list while the pointer is in the rectangle."""
        self.hotspots.append(Hotspot(scroll, rect.copy(), scroll=scroll.move, focusable=False))

    @contextmanager
    def clipped(self, pixels: Rect) -> Iterator[None]:
        outer = self.surface.get_clip()
        self.surface.set_clip(pixels.clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def box(self, rect: FRect, colour: str, radius: float = 12, outline: float = 0) -> None:
        thickness = max(1, round(outline * self.scale)) if outline else 0
        art.rounded(self.surface, to_pixels(rect, self.scale), colour, round(radius * self.scale), thickness)

    def image(self, picture: Surface, centre: Point) -> None:
        self.surface.blit(picture, picture.get_rect(center=(centre[0] * self.scale, centre[1] * self.scale)))

    def icon(self, name: str, centre: Point, colour: str, size: float = 20) -> None:
        self.image(art.icon(name, round(size * self.scale), colour), centre)

    def picture(self, name: str, centre: Point, size: float) -> None:
        self.image(art.picture(f"art/{name}", round(size * self.scale)), centre)

    def measure(self, text: str, style: Style = BODY) -> float:
        return fonts.width_of(text, style, self.scale) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        style: Style = BODY,
        colour: str = "",
        align: float = LEFT,
        room: float = 0,
    ) -> float:
        """One line, centred on the given height and cut short to fit any `room`. Gives its width."""
        if room:
            text = fonts.shorten(text, style, self.scale, round(room * self.scale))
        picture, middle = fonts.render(text, style, self.scale, colour or self.theme.text)
        corner = round(at[0] * self.scale - align * picture.width), round(at[1] * self.scale) - middle
        self.surface.blit(picture, corner)
        return picture.width / self.scale

    def lines(self, text: str, width: float, style: Style = BODY) -> tuple[str, ...]:
        return fonts.wrap(text, style, self.scale, round(width * self.scale)) if text else ()

    def height_of(self, text: str, width: float, style: Style = BODY) -> float:
        return len(self.lines(text, width, style)) * style.size * LINE_SPACING

    def paragraph(
        self, text: str, rect: FRect, style: Style = BODY, colour: str = "", align: float = LEFT
    ) -> float:
        """As many wrapped lines as the rectangle holds. Gives the height that they took."""
        spacing = style.size * LINE_SPACING
        lines = list(self.lines(text, rect.w, style))
        fitting = max(1, int(rect.h / spacing + 0.01))
        lines[fitting - 1 :] = [" ".join(lines[fitting - 1 :])] if len(lines) >= fitting else []
        for number, line in enumerate(lines):
            self.text(
                line,
                (rect.x + align * rect.w, rect.y + (number + 0.5) * spacing),
                style,
                colour,
                align,
                rect.w,
            )
        return len(lines) * spacing
