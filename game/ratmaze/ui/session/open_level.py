"""One level, from its opening until it is left."""

from collections.abc import Callable

from ratmaze.files.document import Document
from ratmaze.files.store.drafts import Draft
from ratmaze.ui.app import App
from ratmaze.ui.board.viewport import Viewport
from ratmaze.ui.session.saving import Saver


class OpenLevel:
    def __init__(
        self, app: App, document: Document, draft: Draft | None = None, endless: bool = False
    ) -> None:
        self.saver = Saver(app, document, draft)
        self.viewport = Viewport(app, document.level.maze)
        self.endless = endless  # whether the next level is another random one
        self.reread: Callable[[], object] | None = None  # changes how the last imported text was understood
