"""Refits, and the fleet that they make, as things to look at."""

from functools import partial

from game.rules.content.refits import Refit
from game.rules.force import Force
from game.rules.position import Option
from game.rules.ships import Ship
from game.window.board import heraldry, honours
from game.window.board.grid import sea_frame
from game.window.board.perks import draw_perk
from game.window.board.weapon_effects import show_of
from game.window.draw import Box, Canvas, Face, theme
from game.window.widgets import Block, Image, Row, Stack, Text, Wrap
from game.window.widgets.about import Token
from game.words import phrases
from game.words.language import tr, tr_data


def draw_refit(refit: Refit, canvas: Canvas, box: Box) -> None:
    (x, y), side = box.centre, min(box.w, box.h) // 1
    if refit.perk:
        draw_perk(canvas, Box.around((x, y), 0.9 * side, 0.9 * side), refit.perk.id)
    elif refit.weapon:
        canvas.stamp(*show_of(refit.weapon).icon, [(x, y)], side)
    else:
        cell = min(box.w / max(3, refit.length), side / 2) // 1
        canvas.hull(Ship(0, refit.length, refit.name), (x, y), cell, angle=20)
    if refit.sort == "upgrade":
        canvas.stamp(*honours.STRIPE, [(x + side / 3, y + side / n) for n in (3, 5)], side // 2)


def refit_entry(refit: Refit) -> Block:
    name = Text(tr_data(refit.name), theme.SMALLEST_TEXT, theme.TEXT, face=Face.BOLD)
    words = Stack(name, Text(tr_data(refit.summary), theme.SMALLEST_TEXT, theme.DIM), gap=0)
    return Row(Image(partial(draw_refit, refit)).wide(36).tall(36), words.wants(100), gap=6)


def weapon_tokens(force: Force) -> Block:
    tokens = []
    for each in force.mounted:
        option = Option(each.weapon, each.cost, force.carrier(each), 1, True)
        picture = heraldry.picture(show_of(each.weapon).icon, 38)
        about = partial(heraldry.about_weapon, option, theme.AMBER)
        tokens.append(Token(f"about_{each.weapon.id}", picture, about).wide(42))
    return Row(*tokens, gap=0).snug()


def moorings(force: Force, livery: str) -> Block:
    """Each ship at her berth, with her name and what she carries."""
    carried = {force.carrier(each): each for each in force.mounted}
    berths = []
    for ship in force.fleet:
        arms = carried.get(ship)
        words = tr_data(arms.weapon.name) if arms else tr("No weapon")
        berth = Stack(
            Image(partial(_draw_berth, force, ship, livery)).tall(70, 230),
            Text(phrases.ship_name(ship), colour=theme.AMBER, align="centre", face=Face.BOLD),
            Text(words, theme.SMALLEST_TEXT, theme.TEXT if arms else theme.DIM, align="centre"),
            gap=0,
        )
        berths.append(berth.wide(110))
    return Wrap(*berths, gap=4)


def _draw_berth(force: Force, ship: Ship, livery: str, canvas: Canvas, box: Box) -> None:
    canvas.sea(box, sea_frame(canvas, calm=True))
    quay = box.strip(box.h - 12, 12)
    canvas.wash(quay, theme.QUAY)
    for post in quay.columns(5, 0):
        canvas.pill(Box.around((post.centre[0], quay.y + 1), 7, 9), theme.BRONZE)
    cell = min(box.w / 5.3, box.h / 1.8) // 1
    canvas.hull(ship, (box.centre[0], quay.y - 0.6 * cell), cell, livery=livery)
    for icon in heraldry.carried(force, ship):
        heraldry.draw_icon(icon, canvas, Box(box.x + 4, box.y + 4, box.h / 2.6, box.h / 2.6))
