"""Each side's weapons and charge, as far as the shots that have landed."""

from collections.abc import Callable
from functools import partial

from game.rules.position import Option
from game.rules.weapons import Defence, Weapon
from game.window.board import heraldry, show_of
from game.window.draw import Box, Canvas, Colour, Face, theme
from game.window.draw.art import Icon
from game.window.scenes.battle.playback import Playback
from game.window.widgets import Block, Button, Image, Row, Stack, Text
from game.window.widgets.about import Token
from game.window.widgets.content import Still
from game.words.language import tr_data


def _on_show(options: list[Option]) -> list[Option]:
    """A last resort takes the place of an ability that has gone down."""
    resorts = [each for each in options if each.cost and not each.ship]
    usual = [each for each in options if each not in resorts]
    return [resorts.pop() if resorts and each.cost and not each.left else each for each in usual]


def strip(playback: Playback, player: int) -> Block | None:
    """A commander's abilities, over the charge."""
    if not (commander := playback.session.rules.force(player).commander):
        return None
    tint = heraldry.colour(commander.id)
    tokens = (
        Token(
            f"about_{player}_{option.weapon.id}",
            Image(partial(_draw_token, option, tint)).wide(42).tall(36),
            partial(heraldry.about_weapon, option, tint),
        )
        for option in _on_show(playback.options(player))
    )
    charge = Image(partial(_draw_charge, playback, player, tint)).tall(10)
    return Stack(Row(*tokens, gap=2), charge, gap=2).wide(132)


def _draw_charge(playback: Playback, player: int, tint: Colour, canvas: Canvas, box: Box) -> None:
    heraldry.draw_charge(canvas, box, playback.position.sides[player].charge, tint)


def _draw_token(option: Option, tint: Colour, canvas: Canvas, box: Box) -> None:
    at, opacity = box.moved(-4, 0).centre, 0.6 if option.left else 0.25
    canvas.sprite(*show_of(option.weapon).icon, at, 32, 1 if option.ready else opacity)
    if not option.left:
        canvas.text("×", box, 28, theme.RED, "centre", Face.BOLD)
    elif option.cost:
        corner = Box(min(box.right - 20, at[0] + 8), box.bottom - 20, 20, 20)
        heraldry.draw_cost(canvas, corner, option.cost, tint if option.ready else theme.DIM)


def buttons(
    options: list[Option],
    charge: int,
    armed: Weapon | None,
    arm: Callable[[Weapon], None],
    named: bool,
) -> list[Button]:
    """One that cannot be used can still be pressed, to hear what it does and why not."""
    made: list[Button] = []
    for option in _on_show(options):
        if not isinstance(weapon := option.weapon, Defence):
            key = str(len(made) + 1) if option.cost else show_of(weapon).key
            action, label = partial(arm, weapon), _face(option, charge, named)
            usable = bool(option.cost or option.left)
            button = Button(weapon.id, label, key, action, lit=weapon == armed, enabled=usable)
            made.append(button)
            button.about = partial(heraldry.about_weapon, option, theme.AMBER)
    return made


def _face(option: Option, charge: int, named: bool) -> Block:
    name = tr_data(option.weapon.name)
    words = (name if named else "") if option.cost else f"{name} ×{option.left}"
    cost = option.cost if option.left else 0
    return face(show_of(option.weapon).icon, words, cost, charge, option.ready, not option.left)


def face(icon: Icon, words: str, cost: int, charge: int, ready: bool, lost: bool = False) -> Block:
    """For the button of anything that charge can buy."""
    ink = theme.TEXT if ready else theme.LINE if lost else theme.DIM
    label = Text(words, theme.SMALL_TEXT, ink, face=Face.BOLD, narrow=True, lines=1)
    price = Image(partial(_draw_price, cost, charge)).tall(7) if cost else None
    picture = Image(partial(_draw_icon, icon, ready)).wide(28).tall(32)
    if not words:
        return Still(Stack(picture.wide(34).tall(28), price, gap=0, centred=True))
    return Still(Row(picture, Stack(label, price, gap=1, centred=True), gap=4))


def _draw_icon(icon: Icon, ready: bool, canvas: Canvas, box: Box) -> None:
    if ready:
        canvas.glow(box.centre, 44, theme.AMBER, 0.6)
    canvas.sprite(*icon, box.centre, 30, 1 if ready else 0.4)


def _draw_price(cost: int, charge: int, canvas: Canvas, box: Box) -> None:
    """A lamp for each charge that it costs, which fill as the charge builds."""
    for number, lamp in enumerate(box.part(0, min(box.w, 14 * cost)).columns(cost, 2)):
        lit = number < charge
        canvas.pill(lamp.inset(0, 0 if lit else 2), theme.AMBER if lit else theme.LINE)
