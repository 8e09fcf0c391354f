"""Colours, type and spacing. Sizes are in units, which a `Viewport` turns into pixels."""

from enum import StrEnum

from game.window.platform.interface import Colour

GAP = 10
SMALL_GAP = 6
RADIUS = 8
BUTTON_HEIGHT = 42

SMALLEST_TEXT = 14
SMALL_TEXT = 16
BODY_TEXT = 18
LARGE_TEXT = 21

CLEAR: Colour = (0, 0, 0, 0)
NIGHT: Colour = (3, 12, 26, 255)
VEIL: Colour = (3, 12, 26, 200)
PANEL: Colour = (10, 30, 52, 255)
RAISED: Colour = (17, 50, 82, 255)
HOVERED: Colour = (30, 78, 120, 255)
FAINT: Colour = (36, 64, 92, 255)
LINE: Colour = (70, 110, 140, 255)
GRID: Colour = (190, 225, 250, 52)
SHALLOW_GRID: Colour = (0, 40, 60, 90)
TEXT: Colour = (230, 242, 250, 255)
DIM: Colour = (164, 192, 214, 255)
AMBER: Colour = (255, 196, 64, 255)  # what the player can act on
AMBER_LIT: Colour = (255, 220, 124, 255)
AMBER_DARK: Colour = (58, 50, 28, 255)
RED: Colour = (255, 104, 80, 255)  # damage
CYAN: Colour = (96, 208, 240, 255)  # health
DANGER: Colour = (208, 32, 24, 255)
DANGER_DARK: Colour = (66, 20, 28, 255)
QUAY: Colour = (84, 58, 40, 255)
BRONZE: Colour = (214, 146, 92, 255)
PAPER: Colour = (196, 186, 158, 255)  # a cell of a puzzle that is still to be decided
PAPER_LINE: Colour = (150, 140, 116, 255)
STEEL: Colour = (150, 170, 190, 255)
GIVEN: Colour = (2, 10, 24, 150)
CLEARED: Colour = (2, 10, 24, 185)  # water that holds no ship
ECHOES: dict[int, Colour] = {
    1: (255, 168, 214, 255),
    2: (156, 244, 160, 255),
    3: (206, 226, 255, 255),
}
"""By range."""

GUNS: tuple[Colour, ...] = (
    (255, 150, 60, 255),
    (200, 150, 255, 255),
    (250, 236, 90, 255),
    (255, 120, 150, 255),
    (130, 190, 255, 255),
    (120, 236, 220, 255),
)
"""The enemy's ships take them in turn."""

ARMS: dict[str, Colour] = {
    "cadet": (120, 196, 244, 255),
    "mate": (96, 214, 176, 255),
    "captain": (255, 128, 120, 255),
    "admiral": (232, 212, 150, 255),
    "lion": (255, 156, 84, 255),
    "wolf": (184, 156, 255, 255),
    "albatross": (110, 214, 250, 255),
    "urchin": (170, 222, 90, 255),
    "barracuda": (80, 224, 212, 255),
    "owl": (196, 180, 255, 255),
    "walrus": (176, 216, 248, 255),
    "kraken": (255, 128, 110, 255),
    "magpie": (250, 212, 100, 255),
    "limpet": (244, 164, 144, 255),
    "spider": (220, 150, 240, 255),
    "shepherd": (156, 216, 130, 255),
    "penguin": (170, 224, 244, 255),
    "broom": (250, 150, 100, 255),
}
"""The colours of each level, commander and rival."""
SEATS = "lion", "albatross"
"""Whose arms two players at one screen bear. Orange and blue differ to every eye."""

PAINTS: dict[str, tuple[Colour, ...]] = {
    "dazzle": ((190, 190, 190, 255), (50, 56, 68, 255), (104, 140, 170, 255)),
    "crimson": ((190, 78, 76, 255),) * 4 + ((170, 160, 150, 255),),
    "jade": ((72, 160, 112, 255),) * 4 + ((170, 180, 160, 255),),
    "gold": ((220, 164, 60, 255),),
    "magpie": ((44, 48, 70, 255),) * 2 + ((220, 220, 220, 255), (60, 90, 170, 255)),
    "limpet": ((200, 120, 100, 255), (190, 170, 140, 255)),
    "spider": ((90, 50, 120, 255),) * 3 + ((210, 60, 60, 255),),
    "shepherd": ((96, 140, 70, 255),) * 3 + ((200, 196, 160, 255),) * 3,
    "penguin": ((40, 44, 60, 255),) * 4 + ((230, 230, 230, 255),) * 4 + ((230, 170, 40, 255),),
    "broom": ((190, 96, 60, 255),) * 2 + ((170, 150, 130, 255),),
}
"""The bands of each livery, and of each rival's hulls. 128 leaves a hull as it is."""

WATERS: dict[str, tuple[Colour, ...]] = {
    "lagoon": ((0, 70, 96, 255), (2, 126, 140, 255), (60, 190, 178, 255), (220, 252, 236, 255)),
    "night": ((4, 4, 24, 255), (24, 28, 78, 255), (66, 70, 140, 255), (190, 190, 236, 255)),
    "ice": ((18, 42, 62, 255), (58, 104, 130, 255), (120, 166, 188, 255), (226, 240, 248, 255)),
    "storm": ((2, 12, 14, 255), (34, 66, 64, 255), (104, 136, 126, 255), (214, 226, 216, 255)),
}
"""Each sea's ramp, from its troughs to its glints."""

HIGH_CONTRAST: dict[Colour, Colour] = {
    CLEARED: (0, 0, 0, 235),
    PAPER: (255, 255, 255, 255),
    PAPER_LINE: (0, 0, 0, 255),
    PANEL: (0, 0, 0, 255),
    RAISED: (0, 0, 0, 255),
    FAINT: (130, 130, 130, 255),
    LINE: (255, 255, 255, 255),
    GRID: (255, 255, 255, 170),
    SHALLOW_GRID: (255, 255, 255, 170),
    TEXT: (255, 255, 255, 255),
    DIM: (232, 232, 232, 255),
    RED: (255, 140, 120, 255),
}


class Face(StrEnum):
    """A typeface: the package that carries it, and its file."""

    TITLE = "fontpkg_black_ops_one/BlackOpsOne-Regular.ttf"
    BODY = "fontpkg_chakra_petch/ChakraPetch-Medium.ttf"
    BOLD = "fontpkg_chakra_petch/ChakraPetch-Bold.ttf"
    CYRILLIC_TITLE = "fontpkg_russo_one/RussoOne-Regular.ttf"
    CYRILLIC_BODY = "fontpkg_play/Play-Regular.ttf"
    CYRILLIC_BOLD = "fontpkg_play/Play-Bold.ttf"


STAND_INS = {
    Face.TITLE: Face.CYRILLIC_TITLE,
    Face.BODY: Face.CYRILLIC_BODY,
    Face.BOLD: Face.CYRILLIC_BOLD,
}
"""For a text that has letters which the usual face lacks."""


def faded(colour: Colour, alpha: int) -> Colour:
    return (*colour[:3], alpha)


def mixed(start: Colour, end: Colour, share: float) -> Colour:
    r, g, b, a = (int(s * (1 - share) + e * share + 0.5) for s, e in zip(start, end, strict=True))
    return r, g, b, a
