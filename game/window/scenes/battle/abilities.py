"""Each side's weapons and charge, as far as the shots that have landed."""

from collections.abc import Callable
from functools import partial

from game.rules.position import Option
from game.rules.weapons import Defence, Weapon
from game.window.board import heraldry, show_of
from game.window.draw import Box, Canvas, Colour, Face, theme
from game.window.scenes.battle.playback import Playback
from game.window.widgets import Block, Button, Image, Row, Stack, Text
from game.words.language import tr_data


def strip(playback: Playback, player: int) -> Block | None:
    """A commander's abilities, over the charge."""
    if not (commander := playback.session.rules.force(player).commander):
        return None
    draw = partial(_draw_strip, playback, player, heraldry.colour(commander.id))
    return Image(draw).wide(132).tall(50)


def _draw_strip(playback: Playback, player: int, tint: Colour, canvas: Canvas, box: Box) -> None:
    box, options = Box.around(box.centre, min(box.w, 200), 50), playback.options(player)
    for option, place in zip(options, box.strip(0, 36).columns(len(options), 2), strict=True):
        at, opacity = place.moved(-4, 0).centre, 0.6 if option.left else 0.25
        corner = Box(min(place.right - 20, at[0] + 8), place.bottom - 20, 20, 20)
        canvas.sprite(*show_of(option.weapon).icon, at, 32, 1 if option.ready else opacity)
        if not option.left:
            canvas.text("×", place, 28, theme.RED, "centre", Face.BOLD)
        elif not isinstance(option.weapon, Defence):
            heraldry.draw_cost(canvas, corner, option.cost, tint if option.ready else theme.DIM)
    heraldry.draw_charge(canvas, box.strip(39, 10), playback.position.sides[player].charge, tint)


def buttons(
    options: list[Option], armed: Weapon | None, arm: Callable[[Weapon], None], roomy: bool
) -> list[Button]:
    """An ability that cannot be used can still be pressed, to hear what it does and why not."""
    made: list[Button] = []
    for option in options:
        if isinstance(weapon := option.weapon, Defence):
            continue
        if option.ship:
            face, key, enabled = _priced(option, roomy), str(len(made) + 1), True
        else:
            face, key, enabled = _counted(option, roomy), show_of(weapon).key, option.ready
        action = partial(arm, weapon)
        made.append(Button(weapon.id, face, key, action, enabled=enabled, lit=weapon == armed))
    return made


def _counted(option: Option, roomy: bool) -> Block:
    ink, words = theme.TEXT if option.left else theme.LINE, tr_data(option.weapon.name)
    name = Text(f"{words} ×{option.left}", colour=ink, face=Face.BOLD, narrow=True, lines=1)
    return Row(heraldry.picture(show_of(option.weapon).icon, 28) if roomy else None, name, gap=4)


def _priced(option: Option, roomy: bool) -> Block:
    ink = theme.TEXT if option.ready else theme.DIM if option.left else theme.LINE
    words = tr_data(option.weapon.name)
    name = Text(words, theme.SMALL_TEXT, ink, face=Face.BOLD, narrow=True, lines=1)
    icon = Image(partial(_draw_price, option)).wide(44).tall(34)
    return Row(icon, Stack(name, centred=True) if roomy else None, gap=2)


def _draw_price(option: Option, canvas: Canvas, box: Box) -> None:
    at, tint = box.part(0, 32).centre, theme.AMBER if option.ready else theme.DIM
    if option.ready:
        canvas.glow(at, 44, theme.AMBER, 0.6)
    canvas.sprite(*show_of(option.weapon).icon, at, 32, 1 if option.ready else 0.4)
    heraldry.draw_cost(canvas, box.part(24, 20).moved(0, 6), option.cost, tint)
