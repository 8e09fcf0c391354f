"""The player's side of a battle against guns: the hull, the charge, Cover, and the warning."""

import math
from collections.abc import Callable

from game.rules.side import MAX_CHARGE
from game.window.board import guns
from game.window.draw import Box, Canvas, Colour, theme
from game.window.scenes.battle import abilities
from game.window.scenes.battle.playback import Playback
from game.window.widgets import (
    Beside,
    Block,
    Button,
    FirstFit,
    Image,
    Live,
    Row,
    Stack,
    Text,
    Wrap,
    caption,
)
from game.window.widgets.about import Token
from game.window.widgets.content import Still
from game.words.language import tr, tr_count, tr_data

_ROW = 52


def _gauge(id: str, name: str, about: str, read: Callable[[], tuple[int, int, Colour]]) -> Block:
    def draw(canvas: Canvas, box: Box) -> None:
        lit, most, tint = read()
        for number, lamp in enumerate(box.inset(0, 3).columns(most, 3)):
            canvas.pill(
                lamp.inset(0, 0 if number < lit else 5), tint if number < lit else theme.LINE
            )

    figure = Live(lambda: (str(read()[0]), read()[2]), theme.BODY_TEXT).wide(22)
    row = Beside(
        caption(name, align="left").snug(),
        Row(Still(Image(draw).wants(40).tall(20)), figure, gap=4),
        gap=4,
    )
    token = Token(id, row, lambda: Text(about, theme.SMALL_TEXT))
    token.pressable = False  # it is for reading, and a finger's height would come off the boards
    return token


def hull(playback: Playback) -> Block | None:
    def read() -> tuple[int, int, Colour]:
        left, most = playback.hull, playback.game.rules.force().endurance
        return left, most, theme.RED if left <= 2 else theme.CYAN

    about = tr("Each hit on your fleet takes one. At none, the battle is lost.")
    return _gauge("about_hull", tr("Hull"), about, read) if read()[1] else None


def orders(
    playback: Playback,
    cover: Callable[[], None],
    others: Callable[[bool], list[Button]],
    roomy: bool,
    on_a_phone: bool,
) -> Block:
    """The charge, and all that it can buy. `others` makes buttons with their names, or without."""
    force = playback.game.rules.force()

    def buttons(named: bool) -> Block:
        every = [*([_cover(playback, cover, named)] if force.cover else []), *others(named)]
        if on_a_phone and len(every) > 1:  # one line
            line = Wrap(*(each if named else each.wants(52) for each in every[:-1]), gap=3)
            return Beside(line, every[-1].snug(), gap=3)
        return Wrap(*every, across=2 if named else 4, gap=4)

    def read() -> tuple[int, int, Colour]:
        return playback.position.sides[0].charge, MAX_CHARGE, theme.AMBER

    about = tr("A torpedo’s first hit on a ship earns three. Spending takes no turn.")
    charge = _gauge("about_charge", tr("Charge"), about, read)
    pressed: Block = buttons(roomy)
    if on_a_phone:  # they have their names if those fit on one line
        pressed = FirstFit(buttons(named=True), pressed).tall(_ROW, _ROW)
    elif roomy:  # names that leave room for only one to a line would push the player's board aside
        height = _ROW * math.ceil(len(pressed.children) / 2)
        pressed = FirstFit(pressed, buttons(named=False)).tall(height, height)
    return Stack(charge if force.cover or force.mounted else None, pressed, gap=4)


def _cover(playback: Playback, action: Callable[[], None], named: bool) -> Button:
    own, coming = playback.position.sides[0], playback.to_cover
    cost, hits = own.force.cover, coming.hits if coming else 0
    ready, due = bool(coming) and own.charge >= cost, bool(coming and coming.battery.count <= 1)
    label = tr_count("Cover {count} hit", "Cover {count} hits", hits) if hits else tr("Cover")
    face = abilities.face(guns.COVER, label if named else "", cost, own.charge, ready)
    button = Button("cover", face, "V", action, lit=ready and due)
    about = tr(
        "Stops the next gun that would hit you, or the one whose card you choose."
        " It costs {cost} charge, and no turn.",
        cost=cost,
    )
    button.about = lambda: Text(about, theme.SMALL_TEXT)
    return button


def warning(playback: Playback) -> str:
    """Of what will land after the next shot."""
    hits = playback.hits_due
    if hits >= playback.hull > 0:
        return tr("Stop their guns with this move, or the battle is lost.")
    words = tr_count(
        "Unless you stop it, {count} hit lands after this torpedo.",
        "Unless you stop them, {count} hits land after this torpedo.",
        hits,
    )
    return f"{words} {_losses(playback)}".strip() if hits else ""


def _losses(playback: Playback) -> str:
    """The weapons that would go down with a ship."""
    struck = {c for t in playback.threats if t.hits and t.battery.count <= 1 for c in t.on_ships}
    struck |= playback.position.sides[1].chart.hits
    doomed = [placed.ship for placed in playback.own_fleet if struck.issuperset(placed.cells)]
    lost = [tr_data(each.weapon.name) for each in playback.options(0) if each.ship in doomed]
    return tr("You would lose: {weapons}.", weapons=", ".join(lost)) if lost else ""
