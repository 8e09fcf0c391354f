"""The arrangement for a wait between two screens: a heading, three lines and two buttons."""

from game.window.draw import Box, Canvas, Face, theme

_WORDS = Box(72, 150, 552, 330)
LEFT, RIGHT = _WORDS.strip(_WORDS.h + 30, 52).columns(2, 16)


def draw(canvas: Canvas, heading: str, lead: str, point: str, aside: str) -> None:
    canvas.text(heading.upper(), _WORDS.strip(0, 84), 64, face=Face.TITLE)
    canvas.wash(_WORDS.strip(88, 2), theme.AMBER, 255, 160, 0)
    canvas.text(lead, _WORDS.strip(110, 34), 22)
    canvas.text(point, _WORDS.strip(148, 108), 36, theme.AMBER, face=Face.BOLD)
    canvas.text(aside, _WORDS.strip(268, 60), 19, theme.DIM, top=True)
