"""The arrangements that pages share: a menu with buttons at its foot, and a wait."""

from collections.abc import Callable

from game.window.draw import Box, Canvas, Face, theme
from game.window.widgets.base import Button

BODY = Box(80, 140, 1120, 470)
FORM = BODY.part(0, 836)
ASIDE = BODY.part(BODY.w - 260, 260)
NOTE = Box(300, 620, 580, 80)
BACK = Box(BODY.x, 634, 200, 52)
FORWARD = Box(BODY.right - 300, 634, 300, 52)

_WORDS = Box(72, 150, 552, 330)
WAIT_LEFT, WAIT_RIGHT = _WORDS.strip(_WORDS.h + 30, 52).columns(2, 16)


def back(action: Callable[[], object]) -> Button:
    return Button("back", BACK, "Back", "Esc", action)


def forward(label: str, action: Callable[[], object], box: Box = FORWARD) -> Button:
    return Button("forward", box, label, "Enter", action, primary=True)


def draw_page(canvas: Canvas, title: str, note: str) -> None:
    canvas.backdrop()
    canvas.text(title.upper(), BODY.strip(-106, 56), 48, face=Face.TITLE)
    canvas.text(note, FORM.strip(-48, 28), 19, theme.DIM)


def draw_row_note(canvas: Canvas, row: Box, note: str, tint: theme.Colour = theme.DIM) -> None:
    """A line or two under a row's values."""
    box = row.part(200, row.w - 200).strip(row.h + 8, 46)
    canvas.text(note, box, 16, tint, top=True)


def row_boxes(area: Box, count: int, pitch: float = 60) -> list[Box]:
    return [area.strip(index * pitch, theme.BUTTON_HEIGHT) for index in range(count)]


def draw_wait(canvas: Canvas, heading: str, lead: str, point: str, aside: str) -> None:
    canvas.text(heading.upper(), _WORDS.strip(0, 84), 64, face=Face.TITLE)
    canvas.wash(_WORDS.strip(88, 2), theme.AMBER, 255, 160, 0)
    canvas.text(lead, _WORDS.strip(110, 34), 22)
    canvas.text(point, _WORDS.strip(148, 108), 36, theme.AMBER, face=Face.BOLD)
    canvas.text(aside, _WORDS.strip(268, 60), 19, theme.DIM, top=True)
