"""A picture is read in one of two ways: as square cells within four corners, or traced freehand.

The person sees each reading over the picture, and may ask for the other.
"""

from functools import partial

from PIL import Image

from ratmaze.files.readers import Choices, NotSquare, Reading, UnclearFile, read_symbols
from ratmaze.files.readers.pictures import Corners
from ratmaze.files.readers.pictures.freehand import Tracing
from ratmaze.files.readers.pictures.reader import read_image
from ratmaze.files.readers.symbol_grid import SymbolGrid
from ratmaze.i18n import Problem, tr
from ratmaze.ui.app import App
from ratmaze.ui.dialogs.corner_picker import pick_corners
from ratmaze.ui.dialogs.picture_picker import Instead, check_picture
from ratmaze.ui.dialogs.progress import while_reading
from ratmaze.ui.dialogs.tracing_picker import check_tracing, trace_anew


async def settle(app: App, symbol_grid: SymbolGrid, so_far: Reading | None) -> Reading:
    picture = symbol_grid.picture
    assert picture
    if isinstance(symbol_grid, Tracing):
        answer = await check_tracing(app, symbol_grid.page, symbol_grid, so_far)
        return await _until_accepted(app, picture.original, None, answer)
    answer = await check_picture(app, symbol_grid, so_far)
    return await _until_accepted(app, picture.original, picture.corners, answer)


async def settle_refused(app: App, refusal: NotSquare) -> Reading:
    """The refusal stands if the picture has no maze to trace either."""
    page, tracing = await while_reading(app, partial(trace_anew, refusal.image))
    if not tracing:
        raise refusal
    answer = await check_tracing(app, page, tracing)
    return await _until_accepted(app, refusal.image, refusal.corners, answer)


async def _until_accepted(
    app: App, image: Image.Image, corners: Corners | None, answer: Reading | Instead
) -> Reading:
    trouble = ""
    while isinstance(answer, Instead):
        if answer is Instead.FREEHAND:
            answer = await check_tracing(app, *await while_reading(app, partial(trace_anew, image)))
            trouble = ""
        elif isinstance(placed := await pick_corners(app, image, corners, trouble), Instead):
            answer = placed
        else:
            corners = placed
            try:
                symbol_grid, reading = await while_reading(app, partial(_read_within, app, image, corners))
            except Problem as problem:
                trouble = tr("With these corners, {cause}.", cause=problem)
            else:
                answer, trouble = await check_picture(app, symbol_grid, reading), ""
    return answer


def _read_within(app: App, image: Image.Image, corners: Corners) -> tuple[SymbolGrid, Reading | None]:
    symbol_grid = read_image(image, corners)
    try:
        return symbol_grid, read_symbols(symbol_grid, "", Choices(origin=app.settings.origin))
    except UnclearFile:
        return symbol_grid, None
