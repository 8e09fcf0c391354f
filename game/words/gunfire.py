"""What is said of a rival's guns."""

from game.rules.game import Game, Shot
from game.rules.ocean import Result
from game.rules.twists import FINDS
from game.words.language import tr, tr_count, tr_data
from game.words.phrases import lost, ship_name, sunk_by


def sightings(game: Game) -> str:
    seen = game.chart(1).spotted
    ships = [ship_name(p.ship) for p in game.oceans[0].layout if seen.intersection(p.cells)]
    if not ships:
        return tr("They have yet to find your fleet.")
    return tr("They have spotted: {ships}.", ships=", ".join(ships))


def barrage(shots: list[Shot]) -> str:
    """As far as it has landed."""
    assert shots[0].strike
    results, gun = [shot.report.result for shot in shots], tr_data(shots[0].strike.weapon.name)
    if hits := sum(shot.report.struck for shot in shots):
        said = tr_count("{count} hit on your fleet.", "{count} hits on your fleet.", hits)
    elif Result.COVERED in results:
        said = tr("Your cover holds.")
    elif Result.ICE in results:
        said = tr("The ice takes it.")
    elif Result.SPOTTED in results:
        said = tr("They have seen you.")
    else:
        said = tr("It falls wide.")
    return " ".join([tr("{weapon}: {result}", weapon=gun, result=said), *map(lost, sunk_by(shots))])


def effect_of(shot: Shot) -> str:
    """What the player's shot has earned and done to a gun, or a gun to the shot."""
    if FINDS.id in shot.side.acted:
        find = tr("First hit: +{number} charge.", number=shot.side.earned)
        return f"{find} {_on_the_gun(shot)}".strip()
    return _on_the_gun(shot)


def _on_the_gun(shot: Shot) -> str:
    rival, report = shot.position.sides[-1], shot.report
    if report.ship and (battery := rival.battery(report.ship.number)):
        if battery.gun.steady or not shot.torpedo:
            return tr("Its gun keeps counting.")
        return tr("Its gun is delayed.") if shot.side.force.stagger else tr("Its gun is held.")
    if report.wreck and len(rival.guns) == 1 and not rival.guns[0].aim:
        return tr("The last gun hurries to take aim.")
    if shot.torpedo and report.is_water and not report.echo:
        return tr("The echo is drowned out.")
    return ""
