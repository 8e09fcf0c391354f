"""A card for each enemy ship in a battle against guns: its gun, and what that will do."""

from functools import partial

from game.rules.guns import Battery, Threat
from game.rules.ships import Ship
from game.window.board import bosses, guns, heraldry, honours
from game.window.board.cards import draw_lamps
from game.window.draw import Box, Canvas, Colour, Face, Point, theme
from game.window.scenes.battle.playback import Playback
from game.window.widgets import (
    Block,
    Image,
    Row,
    Stack,
    Text,
)
from game.window.widgets.about import Token
from game.window.widgets.content import Still
from game.words import phrases
from game.words.language import tr, tr_count

_ROOMY = 190, 54  # the least card that has words


def cards(playback: Playback, livery: str, cramped: bool) -> Block:
    """Pressing one singles out its gun. `cramped` ones are too small to be controls each."""
    pictures = {
        ship: Still(Image(partial(_draw_card, playback, ship, livery)).tall(24, 82))
        for ship in playback.game.rules.force(1).fleet
    }
    if cramped:
        return _Rack(playback, pictures)
    tokens = (
        Token(
            f"about_ship_{ship.number}",
            picture,
            partial(_about, playback, ship),
            partial(_choose, playback, ship),
        )
        for ship, picture in pictures.items()
    )
    return Stack(*tokens, gap=3)


class _Rack(Token):
    """All the cards as one control. A press goes to the nearest, and a key to the next."""

    repeats = True

    def __init__(self, playback: Playback, pictures: dict[Ship, Still]) -> None:
        self._playback, self._pictures, ships = playback, pictures, list(pictures)
        self._ship = next((s for s in ships if s.number == playback.chosen_gun), None)
        about = partial(_about, playback, self._ship) if self._ship else _invitation
        super().__init__("about_ships", Stack(*pictures.values(), gap=3), about)

    def click(self, at: Point) -> None:
        away = {ship: abs(card.box.centre[1] - at[1]) for ship, card in self._pictures.items()}
        self._playback.chosen_gun = min(away, key=away.__getitem__).number

    def step(self, direction: int) -> None:
        ships = list(self._pictures)
        place = ships.index(self._ship) + direction if self._ship else 0
        self._playback.chosen_gun = ships[place % len(ships)].number


def _invitation() -> Block:
    return Text(tr("Choose a card to single out its gun, or to cover that one."), theme.SMALL_TEXT)


def _choose(playback: Playback, ship: Ship) -> None:
    playback.chosen_gun = None if playback.chosen_gun == ship.number else ship.number


def _threat(playback: Playback, battery: Battery | None) -> Threat | None:
    return next((each for each in playback.threats if each.battery == battery), None)


def _status(playback: Playback, ship: Ship) -> tuple[str, Colour]:
    own, rival = playback.position.sides
    threat = _threat(playback, battery := rival.battery(ship.number))
    if any(wreck.ship == ship for wreck in own.sunk):
        return tr("Cut") if ship.path else tr("Sunk"), theme.DIM
    if not battery:
        return tr("No gun"), theme.DIM
    if not threat:
        return tr("Loading"), theme.DIM
    if battery.covered and threat.on_ships:
        return tr("Covered"), theme.CYAN
    if threat.hits:
        return tr_count("{count} hit coming", "{count} hits coming", threat.hits), theme.RED
    return (tr("Will see you"), theme.AMBER) if threat.harms else (tr("Will miss"), theme.CYAN)


def _draw_card(playback: Playback, ship: Ship, livery: str, canvas: Canvas, box: Box) -> None:
    own, rival = playback.position.sides
    sunk, battery = any(wreck.ship == ship for wreck in own.sunk), rival.battery(ship.number)
    threat, tint = _threat(playback, battery), theme.FAINT if sunk else guns.colour(ship.number)
    fill = theme.DANGER_DARK if threat and threat.hits else theme.PANEL
    canvas.panel(box, fill, tint if threat else theme.FAINT, 2 if threat else 1, 6)
    if ship.number == playback.chosen_gun:
        canvas.outline(box, theme.TEXT, 3, 6)
    inner, height = box.inset(5, 3), min(34, box.h - 8)
    count = Box.around((inner.x + 0.95 * height, inner.centre[1]), 1.9 * height, height)
    if battery:
        guns.draw_count(canvas, count, battery)
        if own.force.cover and threat and threat is playback.to_cover:
            canvas.stamp(*guns.COVER, [(count.x + 6, count.y + 4)], 22)
    elif sunk:
        canvas.text("×", count.inset(0, -8), 28, theme.RED, "centre", Face.BOLD)
    picture = rest = inner.part(count.w + 6, inner.w - count.w - 6)
    hits = ship.length if sunk else len(own.chart.hits_on(ship))
    if box.w >= _ROOMY[0] and box.h >= _ROOMY[1]:
        picture = rest.part(rest.w - 62, 62) if ship.path else rest.strip(19, rest.h - 36)
        words = rest.part(0, rest.w - 62) if ship.path else rest
        _draw_words(canvas, words, ship, hits, _status(playback, ship))
    elif threat and threat.hits:
        picture, harm = rest.part(0, rest.w - 28), rest.part(rest.w - 28, 28)
        canvas.text(f"–{threat.hits}", harm.inset(0, -4), 20, theme.RED, "right", Face.BOLD)
    if not ship.path:
        _draw_hull(canvas, picture, ship, hits, livery)
    elif ship.number not in rival.force.vital:
        body = rival.force.body
        rooted = body and body.parts[rival.force.fleet.index(ship)].side and not sunk
        bosses.draw_shape(canvas, picture, ship, tint, theme.TEXT if rooted else tint)
    if ship.number in rival.force.vital:
        canvas.stamp(*honours.STAR, [(picture.right - 14, picture.centre[1])], 24)


def _draw_words(
    canvas: Canvas, box: Box, ship: Ship, hits: int, status: tuple[str, Colour]
) -> None:
    name, sunk = phrases.ship_name(ship), hits == ship.length
    said, ink = status
    if canvas.fits(name, Face.BOLD, box.w, 19):
        colour = theme.DIM if sunk else theme.TEXT
        canvas.text(name, box.strip(0, 19), theme.SMALL_TEXT, colour, face=Face.BOLD)
    if ship.path:
        damage = tuple(number < hits for number in range(ship.length))
        draw_lamps(canvas, Box(box.x, box.centre[1] - 2, 14 * ship.length, 5), damage)
    if canvas.fits(said, Face.BOLD, box.w, 18):
        canvas.text(said, box.strip(box.h - 18, 18), theme.SMALLEST_TEXT, ink, face=Face.BOLD)


def _draw_hull(canvas: Canvas, box: Box, ship: Ship, hits: int, livery: str) -> None:
    cell = min(box.w / max(4, ship.length), max(box.h, 22)) // 1
    hull = Box(box.x, box.centre[1] - cell / 2 - 2, cell * ship.length, cell)
    canvas.hull(ship, hull.centre, cell, wrecked=hits == ship.length, livery=livery)
    strip = Box(hull.x, min(hull.bottom - 2, box.bottom - 4), hull.w, 4)
    draw_lamps(canvas, strip, tuple(number < hits for number in range(ship.length)))


def _about(playback: Playback, ship: Ship) -> Block:
    tint, (said, ink) = guns.colour(ship.number), _status(playback, ship)
    name = Text(phrases.ship_name(ship), theme.SMALL_TEXT, tint, face=Face.BOLD).wants(100)
    status = Text(said, theme.SMALLEST_TEXT, ink, align="right", face=Face.BOLD)
    battery = playback.position.sides[1].battery(ship.number)
    gun = heraldry.about_gun(battery, tint) if battery else None
    return Stack(Row(name, status.wants(100)), gun, gap=2)
