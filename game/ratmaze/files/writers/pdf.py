"""A PDF in a font that has Chinese and arrows. Lengths are in millimetres, and type sizes in points."""

from importlib.util import find_spec
from pathlib import Path

from fpdf import FPDF
from fpdf.enums import WrapMode
from PIL.Image import Image

from ratmaze.i18n import language

MARGIN = 13
LINE_SPACING = 0.47  # millimetres for each point


class Pdf(FPDF):
    def __init__(self, title: str, paper: str) -> None:
        super().__init__(format=paper)
        package = find_spec("pygame_gui")  # importing it would bring in pygame
        assert package and package.origin, "pygame_gui is a dependency"
        self.add_font("noto", fname=Path(package.origin).parent / "data" / "NotoSansSC-Regular.otf")
        self.set_font("noto")
        self.set_title(title)
        self.set_margin(MARGIN)
        self.set_auto_page_break(False)
        self.c_margin = 0

    @property
    def bottom(self) -> float:
        return self.h - MARGIN

    def label(self, text: str, x: float, y: float, size: float, align: float = 0, room: float = 0) -> float:
        """One line, centred on the given height and shrunk to fit any `room`. Gives its width."""
        self.set_font_size(size)
        width = self.get_string_width(text)
        if 0 < room < width:
            self.set_font_size(size * room / width)
            width = room
        self.text(x - align * width, y + 0.36 * self.font_size, text)
        return width

    def paragraph(self, text: str, x: float, y: float, width: float, size: float) -> float:
        """Gives the height of its foot."""
        self.set_font_size(size)
        self.set_xy(x, y)
        anywhere = language() == "zh" and "。" in text  # a Chinese sentence has no spaces to break at
        breaks = WrapMode.CHAR if anywhere else WrapMode.WORD
        self.multi_cell(width, size * LINE_SPACING, text, align="L", wrapmode=breaks)
        return self.y

    def pen(self, width: float, grey: int = 0) -> None:
        self.set_line_width(width)
        self.set_draw_color(grey)


def picture_page(picture: Image, title: str) -> bytes:
    """As large as A4 allows, which is turned if that makes it larger."""
    pdf = Pdf(title, "A4")
    pdf.add_page("L" if picture.width > 1.1 * picture.height else "P")
    pdf.label(title, MARGIN, MARGIN + 3, 14, room=pdf.epw)
    scale = min(pdf.epw / picture.width, (pdf.bottom - MARGIN - 10) / picture.height)
    pdf.image(picture, (pdf.w - scale * picture.width) / 2, MARGIN + 10, scale * picture.width)
    return bytes(pdf.output())
