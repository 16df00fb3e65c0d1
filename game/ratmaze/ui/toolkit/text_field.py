"""A line of editable text. pygame_gui does the editing; this fits it to our canvas and focus."""

from functools import lru_cache
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from ratmaze.i18n import Problem, one_line, tr
from ratmaze.ui.toolkit.canvas import Canvas, Hotspot, to_pixels
from ratmaze.ui.toolkit.clipboard import pasted_text, using_clipboard
from ratmaze.ui.toolkit.commands import Action
from ratmaze.ui.toolkit.fonts import BODY, font_path
from ratmaze.ui.toolkit.keyboard import FULL_SCREEN, key_name
from ratmaze.ui.toolkit.theme import Theme

if TYPE_CHECKING:  # imported for real after the first frame, to keep it out of start-up
    from pygame_gui import UIManager
    from pygame_gui.elements import UITextEntryLine

LONGEST = 400
DIALOG_KEYS = (
    Action.NEXT_BUTTON,
    Action.CONFIRM,
    Action.CANCEL,
    Action.UP,
    Action.DOWN,
    "PgUp",
    "PgDn",
    *FULL_SCREEN,
)


@lru_cache(2)
def _manager(theme: Theme, font_size: int) -> "UIManager":
    from pygame_gui import UIManager

    pygame.font.init()
    look = {
        "font": {
            "name": "chinese",
            "size": str(font_size),
            "regular_path": font_path("NotoSansSC-Regular.otf"),
        },
        "colours": {
            "dark_bg": theme.ground,
            "normal_text": theme.text,
            "text_cursor": theme.text,
            "selected_bg": theme.accent,
            "selected_text": theme.on_accent,
        },
        "misc": {"border_width": "0", "shadow_width": "0", "padding": "2,0"},
    }
    return UIManager((16384, 16384), {"text_entry_line": look}, enable_live_theme_updates=False)


class TextField:
    def __init__(self, text: str = "") -> None:
        self._text = text
        self._entry: UITextEntryLine | None = None
        self._built_for: object = None
        self._composing = ""  # what an input method has not yet committed

    @property
    def text(self) -> str:
        return self._entry.get_text() if self._entry else self._text

    def set_text(self, text: str) -> None:
        self._text = text
        self.close(keep_text=False)

    def close(self, keep_text: bool = True) -> None:
        if self._entry:
            self._text = self.text if keep_text else self._text
            self._entry.kill()
        self._entry = self._built_for = None

    def stop_composing(self) -> None:
        """The keyboard has gone elsewhere, so the input method's last word will not be heard here."""
        self._composing = ""

    def handle(self, event: pygame.Event, density: float) -> bool:
        """Takes every key but those that work the dialog."""
        if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT):
            self._composing = event.text if event.type == pygame.TEXTEDITING else ""
        if event.type == pygame.KEYDOWN and (self._composing or key_name(event) in DIALOG_KEYS):
            return bool(self._composing)
        if event.type == pygame.KEYDOWN and key_name(event) == "Ctrl+V" and not self._can_paste():
            return True
        if self._entry:
            if hasattr(event, "pos"):
                pixel = round(event.pos[0] * density), round(event.pos[1] * density)
                event = pygame.Event(event.type, {**event.dict, "pos": pixel})
                self._entry.ui_manager.mouse_position = pixel  # type: ignore[attr-defined]
            with using_clipboard():
                self._entry.process_event(event)
            if not self.text.isprintable():  # pasted with a line break in it
                self.set_text(one_line(self.text))
        return event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)

    def _can_paste(self) -> bool:
        """pygame_gui would replace the selection with nothing, and pass over a long text without a word."""
        first, last = self._entry.select_range if self._entry else (0, 0)
        if len(pasted := pasted_text()) + len(self.text) - abs(last - first) > LONGEST:
            raise Problem(tr("That is too long to paste here."))
        return bool(pasted)

    def draw(self, canvas: Canvas, rect: FRect, focused: bool) -> None:
        canvas.box(rect, canvas.theme.ground, 8)
        canvas.box(rect, canvas.theme.edge, 8, outline=1)
        canvas.hotspots.append(Hotspot(self, rect))
        inner = to_pixels(rect.inflate(-16, -4), canvas.scale)
        entry = self._entry_for(canvas, inner, focused)
        entry.cursor_has_moved_recently = focused  # a steady caret, so that the screen can be still
        entry.update(0)
        if entry.image:
            canvas.surface.blit(entry.image, inner)
        if focused:
            canvas.typing_area = rect.inflate(-16, -4)
        else:
            self.stop_composing()
        if self._composing:
            canvas.text(
                self._composing,
                (rect.right - 10, rect.centery),
                BODY,
                canvas.theme.accent_text,
                1,
                rect.w / 2,
            )

    def _entry_for(self, canvas: Canvas, rect: pygame.Rect, focused: bool) -> "UITextEntryLine":
        """Made afresh when its place or its focus changes. Only gaining the focus selects the text."""
        manager, old = _manager(canvas.theme, round(BODY.size * canvas.scale)), self._entry
        from pygame_gui.elements import UITextEntryLine  # after `_manager` has waited for the whole package

        if old and self._built_for == (manager, rect, focused):
            return old
        caret = (old.edit_position, old.select_range) if old and old.is_focused else None
        self.close()
        self._entry, self._built_for = UITextEntryLine(rect, manager), (manager, rect, focused)
        self._entry.set_text_length_limit(LONGEST)
        self._entry.set_text(self._text[:LONGEST])
        if focused:
            self._entry.focus()
            self._entry.edit_position, self._entry.select_range = caret or (
                len(self.text),
                [0, len(self.text)],
            )
        return self._entry
