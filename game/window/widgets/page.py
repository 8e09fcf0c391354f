"""The shapes that a window can have, and the arrangements that pages share."""

from collections.abc import Callable
from enum import Enum, auto

from game.window.draw import Box, Face, theme
from game.window.platform.events import Action
from game.window.widgets.button import Button
from game.window.widgets.content import Image, Padded, Panel, Text, heading
from game.window.widgets.layout import Beside, Block, Row, Space, Stack, Wrap
from game.window.widgets.scroll import Scroll
from game.words.language import tr

_WIDEST = 1640


class WindowShape(Enum):
    WIDE = auto()
    """There is room for three columns."""
    TALL = auto()
    SMALL = auto()


def shape(room: Box) -> WindowShape:
    if room.h > 1.05 * room.w:
        return WindowShape.TALL
    return WindowShape.WIDE if room.w >= 1000 and room.h >= 560 else WindowShape.SMALL


def cramped(room: Box) -> bool:
    """Must headings and margins give way?"""
    return room.w < 700 or room.h < 600


def is_phone(room: Box) -> bool:
    """One that is held upright, or any window of its shape and size."""
    return room.w < 500 and room.h > 1.5 * room.w


def margin(room: Box) -> float:
    return min(28, max(8, (min(room.w, room.h) - 330) / 14))


class _Line(Beside):
    """A phone's buttons: on one line if that breaks no word, and otherwise wrapped."""

    def __init__(self, *buttons: Block) -> None:
        super().__init__(*buttons, gap=theme.SMALL_GAP)
        self._stack = Wrap(*buttons)


def page(
    room: Box, title: str, note: str, body: Block, *buttons: Block, top: Block | None = None
) -> Block:
    """The body scrolls if it must. The title, anything on `top` and the buttons stay in view."""
    small, edge = cramped(room), margin(room)
    intro = Text(note, theme.SMALL_TEXT if small else theme.LARGE_TEXT - 2, theme.DIM)
    gap = theme.GAP if small else 2 * theme.GAP
    for button in buttons:
        button.tall(theme.BUTTON_HEIGHT if small else 50)
    first, *others = buttons
    if len(buttons) > 2 and is_phone(room):
        buttons[-1].grow = 2
        row: Block = _Line(*buttons)
    else:
        wide = [first.wide(220), Block(), *(button.wide(250) for button in others)]
        narrow = Wrap(*buttons) if len(buttons) > 2 else Row(*map(Block, buttons))
        row = Row(*wide) if room.w >= 280 + 260 * len(others) else narrow
    content = Stack(
        heading(title, 28 if small else 46),
        Stack(
            top,
            Scroll(Stack(intro if note else None, body, Space(), gap=gap / 2)),
            row,
            gap=gap / 2,
        ),
        gap=0,
    )
    side = edge if small else edge + room.w / 40
    return Padded(content, max(side, (room.w - _WIDEST) / 2), edge)


def dialogue(room: Box, width: float, *blocks: Block | None) -> Block:
    """A panel in the middle of the window."""
    panel = Panel(Scroll(Stack(*blocks)), edge=theme.LINE, pad=margin(room) + 4)
    return Padded(Stack(panel, centred=True), max(theme.GAP, (room.w - width) / 2), theme.GAP)


def notice_board(
    room: Box, title: str, lead: str, point: str, aside: str, buttons: list[Button]
) -> Block:
    """For a screen on which the player waits."""
    large = not cramped(room)
    return Stack(
        heading(title, 64 if large else 34),
        Image(lambda canvas, box: canvas.wash(box, theme.AMBER, 255, 160, 0)).tall(2),
        Text(lead, theme.LARGE_TEXT if large else theme.BODY_TEXT),
        Text(point, 36 if large else 24, theme.AMBER, face=Face.BOLD, lines=2),
        Text(aside, theme.BODY_TEXT if large else theme.SMALL_TEXT, theme.DIM),
        Wrap(*(button.tall(0, 52) for button in buttons), gap=theme.GAP),
        gap=2 * theme.GAP if large else theme.SMALL_GAP,
    )


def back(action: Callable[[], object]) -> Button:
    return Button("back", tr("Back"), Action.BACK, action)


def forward(label: str, action: Callable[[], object], enabled: bool = True) -> Button:
    return Button("forward", label, Action.ACCEPT, action, primary=True, enabled=enabled)
