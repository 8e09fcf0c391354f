"""Crests and colours, and abilities as things to look at."""

from functools import partial

from game.play.rivals import CHARACTERS
from game.rules import Board, Cell
from game.rules.content.armoury import BOSSES, COMMANDERS
from game.rules.force import Force
from game.rules.guns import Battery
from game.rules.position import Option
from game.rules.record import LEVELS
from game.rules.ships import Fleet, Ship
from game.rules.side import MAX_CHARGE
from game.rules.weapons import Commander, Defence, Weapon
from game.window.board import guns, honours
from game.window.board.weapon_effects import show_of
from game.window.draw import Box, Canvas, Colour, Face, kept, theme
from game.window.draw.art import Icon
from game.window.widgets import Block, Image, Row, Stack, Text, heading
from game.words import phrases
from game.words.language import tr, tr_count, tr_data

_CRESTS = [*LEVELS, *COMMANDERS, *BOSSES, *CHARACTERS]
_PATCH = Board(5, 5)


def crest(owner: str) -> Icon:
    """A level's, a commander's or a rival's, by its id."""
    return Icon("crests", _CRESTS.index(owner))


def colour(owner: str) -> Colour:
    return theme.ARMS[owner]


def carried(force: Force, ship: Ship) -> tuple[Icon, ...]:
    """A star if the game turns on it, and its abilities."""
    icons = [show_of(each.weapon).icon for each in force.abilities if force.carrier(each) == ship]
    return (honours.STAR, *icons) if ship.number in force.vital else tuple(icons)


def picture(icon: Icon, side: float, most: float = 0) -> Block:
    """A square of at least `side`."""
    return Image(partial(draw_icon, icon)).wide(side).tall(side, most)


def draw_icon(icon: Icon, canvas: Canvas, box: Box) -> None:
    canvas.stamp(*icon, [box.centre], min(box.w, box.h) // 1)


@kept
def draw_charge(canvas: Canvas, box: Box, charge: int, tint: Colour) -> None:
    for number, lamp in enumerate(box.columns(MAX_CHARGE, 2)):
        lit = number < charge  # and taller, so that it does not go by colour alone
        canvas.pill(lamp.inset(0, 0 if lit else 0.3 * box.h), tint if lit else theme.FAINT)


@kept
def draw_cost(canvas: Canvas, box: Box, cost: int, tint: Colour) -> None:
    badge = Box.around(box.centre, 20, 20)
    canvas.panel(badge, theme.NIGHT, tint, 1, 10)
    canvas.text(str(cost), badge, theme.SMALLEST_TEXT, tint, "centre", Face.BOLD)


def draw_shape(weapon: Weapon, tint: Colour, canvas: Canvas, box: Box) -> None:
    """The cells that it acts on, in a small patch of sea."""
    side, shape = min(box.w, box.h), weapon.shape(_PATCH, Cell(2, 2), True)
    rows = Box.around(box.centre, side, side).rows(_PATCH.rows, 2)
    for cell in _PATCH:
        square = rows[cell.row].columns(_PATCH.cols, 2)[cell.col]
        canvas.wash(square, tint if cell in shape else theme.FAINT)


def about_weapon(option: Option, tint: Colour) -> Block:
    weapon, ship = option.weapon, phrases.ship_name(option.ship) if option.ship else ""
    shape: Block | None = Image(partial(draw_shape, weapon, tint)).wide(38).tall(38)
    if isinstance(weapon, Defence):
        price, shape = tr("{ship}, {number} in secret", ship=ship, number=weapon.count), None
    elif ship:
        price = tr("{ship}, charge {number}", ship=ship, number=option.cost)
    elif option.cost:
        price = tr("Charge {number}", number=option.cost)
    else:
        price = tr("You have {number}.", number=option.left)
    return _about(weapon, show_of(weapon).icon, price, shape, tint)


def about_gun(battery: Battery, tint: Colour) -> Block:
    shape = Image(partial(draw_shape, battery.gun, tint)).wide(38).tall(38)
    due = tr_count("Fires in {count} turn", "Fires in {count} turns", max(1, battery.count))
    return _about(battery.gun, guns.icon(battery.gun), due, shape, tint)


def _about(weapon: Weapon, icon: Icon, note: str, shape: Block | None, tint: Colour) -> Block:
    name = Text(tr_data(weapon.name), theme.SMALL_TEXT, face=Face.BOLD)
    words = Stack(name, Text(note, theme.SMALLEST_TEXT, tint), gap=0)
    head = Row(picture(icon, 40), words.wants(90), shape, gap=theme.SMALL_GAP)
    return Stack(head, Text(tr_data(weapon.summary), theme.SMALLEST_TEXT, theme.DIM), gap=0)


def commander_card(commander: Commander, fleet: Fleet, echo: bool) -> Block:
    tint, force = colour(commander.id), Force(fleet)
    options = (
        Option(each.weapon, each.price(echo), force.carrier(each), 1, True)
        for each in commander.abilities
    )
    return Stack(
        picture(crest(commander.id), 56, 150),
        heading(tr_data(commander.name), 24, tint, "centre"),
        Text(tr_data(commander.summary), theme.SMALLEST_TEXT, align="centre", lines=2),
        *(about_weapon(option, tint).tall(76) for option in options if option.ship),
        gap=4,
    ).wide(236)
