"""One piece of advice at a time, from what the player can see, until they have done the thing."""

from collections.abc import Callable
from typing import NamedTuple

from game.play import deeds
from game.play.mode import Tip
from game.rules import Cell, Game
from game.rules.guns import Threat, to_cover
from game.rules.ships import Ship
from game.words.language import tr, tr_count, tr_data
from game.words.phrases import ship_name


def _fire(game: Game) -> Tip | None:
    return None if game.threats else Tip(tr("Fire anywhere. Even a miss will tell you something."))


def _echo(game: Game) -> Tip | None:
    chart = game.chart(0)
    if not chart.echoes or chart.echoes[-1].cell != game.sides[0].latest:
        return None
    return Tip(
        tr_count(
            "That miss echoed: a ship is {count} step from it. Fire at one of the marked cells.",
            "That miss echoed: a ship is {count} steps from it. Fire at one of the marked cells.",
            chart.echoes[-1].range,
        )
    )


def _chase(game: Game) -> Tip | None:
    chart = game.chart(0)
    pairs = [(hit, near) for hit in chart.hits for near in hit.beside() if near in chart.hits]
    onward = {Cell(2 * near.row - hit.row, 2 * near.col - hit.col) for hit, near in pairs}
    if cells := tuple(sorted(filter(chart.is_open, onward))):
        return Tip(tr("Ships are straight, so follow the line."), cells)
    cells = tuple(sorted({n for hit in chart.hits for n in hit.beside() if chart.is_open(n)}))
    return Tip(tr("A damaged ship goes on in one of the lit cells."), cells) if cells else None


def _spotted(game: Game) -> Tip | None:
    cells = tuple(sorted(game.chart(0).spotted))
    return Tip(tr("A ship has been spotted. That cell is a sure hit."), cells) if cells else None


def _gunners(game: Game) -> list[tuple[Threat, Ship]]:
    """Those that mean harm, and that a hit would hold."""
    ships = {ship.number: ship for ship in game.rules.force(1).fleet}
    harmful = (each for each in game.threats if each.harms and not each.battery.gun.steady)
    return [(threat, ships[threat.battery.ship]) for threat in harmful]


def _smoke(game: Game) -> Tip | None:
    for threat, ship in _gunners(game)[:1]:
        if not game.chart(0).hits_on(ship):
            return Tip(
                tr_count(
                    "The {ship} fires at your fleet in {count} turn. Find it in its smoke!",
                    "The {ship} fires at your fleet in {count} turns. Find it in its smoke!",
                    threat.battery.count,
                    ship=ship_name(ship),
                )
            )
    return None


def _hold(game: Game) -> Tip | None:
    held = any(game.chart(0).hits_on(ship) for _, ship in _gunners(game))
    words = tr("A torpedo’s hit holds that gun’s count where it is. Sink the ship to silence it.")
    return Tip(words) if held else None


def _harmless(game: Game) -> Tip | None:
    wide = game.threats and not any(threat.on_ships for threat in game.threats)
    words = tr("That gun has aimed at empty water, so let it fire. Its smoke still gives it away.")
    return Tip(words) if wide else None


def _cover(game: Game) -> Tip | None:
    side, coming = game.sides[0], to_cover(game.threats)
    if not (side.force.cover and coming and coming.battery.count == 1):
        return None
    if side.charge < side.force.cover:
        words = tr(
            "Find a new ship with a torpedo to earn charge. With {cost}, you can cover.",
            cost=side.force.cover,
        )
        return Tip(words)
    return Tip(tr("A gun fires after this shot. Press Cover to stop it: that takes no turn."))


def _choice(game: Game) -> Tip | None:
    side = game.sides[0]
    stoppable = [each for each in game.threats if to_cover([each])]
    words = tr("Choose a card to single out its gun, or to cover that one.")
    return Tip(words) if len(stoppable) > 1 and 0 < side.force.cover <= side.charge else None


def _weapon(game: Game) -> Tip | None:
    ready = [each for each in game.options(0) if each.ready and each.weapon.damages and each.cost]
    if not (ready and game.chart(0).hits):
        return None
    name = tr_data(ready[0].weapon.name)
    return Tip(
        tr(
            "You may fire one weapon before each torpedo. Press {weapon}, and aim at a hit.",
            weapon=name,
        )
    )


def _forfeit(game: Game) -> Tip | None:
    words = tr("That first hit earned no charge. Find with torpedoes, and finish with weapons.")
    latest = [shot for turn in game.turns[-1:] for shot in turn if not shot.player]
    return Tip(words) if any(map(deeds.is_forfeit, latest)) else None


def _silent(game: Game) -> Tip | None:
    silent = any(each.harms and not each.battery.gun.smokes for each in game.threats)
    words = tr("One of those guns makes no smoke. Only your echoes can find it.")
    return Tip(words) if silent and not game.chart(0).hits else None


def _limbs(game: Game) -> Tip | None:
    words = tr(
        "A limb has the shape on its card, turned any way. Its white cell is beside the body."
    )
    body = game.rules.force(1).body
    return Tip(words) if body and body.limbs[0].side else None


class Lesson(NamedTuple):
    tip: Callable[[Game], Tip | None]
    learnt: Callable[[Game], object]


_LESSONS = {
    "cover": Lesson(_cover, deeds.covers),
    "smoke": Lesson(_smoke, deeds.guns_held),
    "hold": Lesson(_hold, deeds.guns_silenced),
    "limbs": Lesson(_limbs, lambda game: game.rules.force(1).body and game.sides[0].sunk),
    "weapon": Lesson(_weapon, lambda game: any(shot.strike for shot in game.shots(0))),
    "forfeit": Lesson(_forfeit, lambda game: game.over and deeds.forfeits(game)),
    "silent": Lesson(_silent, deeds.silent_guns_found),
    "choice": Lesson(_choice, lambda game: deeds.covers(game) > 2),
    "harmless": Lesson(_harmless, deeds.barrages_wide),
    "spotted": Lesson(_spotted, deeds.sure_hits),
    "echo": Lesson(_echo, lambda game: deeds.shots_on_rings(game) > 1),
    "chase": Lesson(_chase, lambda game: game.sides[0].sunk),
    "fire": Lesson(_fire, lambda game: game.sides[0].shots),
}
"""The most pressing first."""


def tip(game: Game, awards: set[str]) -> Tip | None:
    for id, lesson in _LESSONS.items():
        due = f"lesson {id}" not in awards
        if due and not lesson.learnt(game) and (found := lesson.tip(game)):
            return found
    return None


def learnt(game: Game) -> list[str]:
    """As awards."""
    return [f"lesson {id}" for id, lesson in _LESSONS.items() if lesson.learnt(game)]
