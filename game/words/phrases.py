"""Sentences that both front ends say. Scripts rely on those that the manual lists."""

import time
from collections.abc import Sequence
from datetime import date

from game.rules import Board
from game.rules.content.seas import sea_of
from game.rules.echoes import SILENCE, Echo, steps
from game.rules.game import Game, Outcome, Shot
from game.rules.handicaps import handicap_in
from game.rules.moves import Resignation
from game.rules.names import MAX_NAME
from game.rules.ocean import Report, Result
from game.rules.record import Record, Seat
from game.rules.rule_sets import Rules, rule_set_of
from game.rules.ships import Ship
from game.words.language import tr, tr_count, tr_data, tr_later

LEVEL_NAMES = {
    "cadet": tr_later("Cadet"),
    "mate": tr_later("Mate"),
    "captain": tr_later("Captain"),
    "admiral": tr_later("Admiral"),
}
LEVEL_SUMMARIES = {
    "cadet": tr_later("Fires at random, and follows up a hit only now and then."),
    "mate": tr_later("Searches at random, and finishes every ship that it finds."),
    "captain": tr_later("Weighs where the ships could still fit."),
    "admiral": tr_later("Plays the odds, plans its search, and hides its own fleet well."),
}
# Names are data, and are saved and sent in English. Only the game's own are shown translated.
SHIP_NAMES = (
    tr_later("Aircraft Carrier"),
    tr_later("Carrier"),
    tr_later("Battleship"),
    tr_later("Cruiser"),
    tr_later("Destroyer"),
    tr_later("Submarine"),
    tr_later("Boat"),
    tr_later("Corvette"),
    tr_later("Cutter"),
    tr_later("Frigate"),
    tr_later("Raider"),
    tr_later("Monitor"),
    tr_later("Flagship"),
    tr_later("Merchantman"),
    tr_later("Hospital Ship"),
    tr_later("Tanker"),
    tr_later("Freighter"),
    tr_later("Resolute"),
    tr_later("Kestrel"),
    tr_later("Minnow"),
    tr_later("Albion"),
    tr_later("Otter"),
)
_PLAYER_NAMES = tr_later("Host"), tr_later("Guest")
_NUMBERED = {f"Player {number}": number for number in range(1, 10)}
_MONTHS = (
    tr_later("Jan"), tr_later("Feb"), tr_later("Mar"), tr_later("Apr"),
    tr_later("May"), tr_later("Jun"), tr_later("Jul"), tr_later("Aug"),
    tr_later("Sep"), tr_later("Oct"), tr_later("Nov"), tr_later("Dec"),
)  # fmt: skip


def ship_name(ship: Ship) -> str:
    return tr_data(ship.name) if ship.name in SHIP_NAMES or ship.path else ship.name


def player_name(seat: Seat) -> str:
    if seat.name in _NUMBERED:
        return tr("Player {number}", number=_NUMBERED[seat.name])
    return tr_data(seat.name) if seat.level or seat.name in _PLAYER_NAMES else seat.name


def _has_built_in_name(seat: Seat) -> bool:
    return (
        seat.name == LEVEL_NAMES[seat.level]
        if seat.level
        else seat.name in (*_PLAYER_NAMES, *_NUMBERED)
    )


def placed(ship: Ship) -> str:
    return tr("Placed the {ship}.", ship=ship_name(ship))


def answer(shot: Shot) -> list[str]:
    """What came of the player's shot: the verdict, then any detail."""
    return [*_result(shot), _echo(shot)] if shot.report.echo else _result(shot)


def _echo(shot: Shot) -> str:
    chart, heard = shot.side.chart, Echo(shot.report.cell, shot.report.echo)
    if heard.range == SILENCE:
        return tr("No echo: no ship lies within three steps.")
    if len(chart.ring(heard)) == 1:
        return tr("Only one cell fits this echo, so it must hold a ship.")
    if heard not in chart.echoes:
        return tr("The echo is from the ship that was spotted.")
    if any(steps(heard.cell, hit) <= heard.range for hit in chart.hits | chart.wrecks):
        return tr_count(
            "Echo: not counting what you have hit, the nearest ship is {count} step away.",
            "Echo: not counting what you have hit, the nearest ship is {count} steps away.",
            heard.range,
        )
    return tr_count(
        "Echo: the nearest ship is {count} step away, in a lit cell. Dark water is empty.",
        "Echo: the nearest ship is {count} steps away, in a lit cell. Dark water is empty.",
        heard.range,
    )


def lost(ship: Ship) -> str:
    """A boss's limb is cut, and not sunk."""
    name = ship_name(ship)
    return tr("{limb} cut", limb=name) + "." if ship.path else tr("Sunk: {ship}.", ship=name)


def _result(shot: Shot) -> list[str]:
    report = shot.report
    if report.wreck and report.wreck.ship.path:
        return [tr("Hit!"), tr("{limb} cut", limb=ship_name(report.wreck.ship)) + "!"]
    if report.wreck:
        return [tr("Hit!"), tr("You sunk the {ship}!", ship=ship_name(report.wreck.ship))]
    if report.ship:
        return [tr("Hit!"), tr("You hit the {ship}.", ship=ship_name(report.ship))]
    if report.result is Result.MINE:
        if shot.side.torpedoes is None:
            return [tr("Miss."), tr("A mine! You lose a turn.")]
        return [tr("Miss."), tr("A mine! It costs two more torpedoes.")]
    if report.result is Result.NET:
        return [tr("A net stopped it. A ship is there.")]
    if report.result is Result.ICE:
        return [tr("The ice breaks. A ship is under it.")]
    if report.result is Result.ISLAND and shot.position.sides[-1].force.body:
        return [tr("That is armour. Cut its limbs, and it will bare a weak point.")]
    if report.result is Result.REPEAT:
        chart = shot.side.chart
        if shot.free and chart.echo and report.cell in chart.misses - shot.side.splashes:
            return [tr("That water is known to be clear.")]
        if shot.free:
            return [tr("You already fired there.")]
        return [tr("Miss."), tr("That shot was a repeat.")]
    if report.result is Result.ISLAND:
        return [tr("That is an island.")]
    if report.result is Result.OFF_BOARD:
        if shot.free:
            return [tr("That is off the board.")]
        return [tr("Miss."), tr("That was off the board.")]
    return [tr("Hit!") if report.struck else tr("Miss.")]


def incoming(name: str, target: str, shot: Shot) -> str:
    """The other side's shot, in words that a script will not take for the player's own."""
    if shot.report.wreck:
        ship = ship_name(shot.report.wreck.ship)
        return tr(
            "{name} fires at {cell} and sinks your {ship}.", name=name, cell=target, ship=ship
        )
    if shot.report.ship:
        ship = ship_name(shot.report.ship)
        return tr("{name} fires at {cell} and hits your {ship}.", name=name, cell=target, ship=ship)
    if shot.report.struck:
        return tr("{name} fires at {cell} and hits.", name=name, cell=target)
    if shot.report.result is Result.MINE:
        return tr("{name} fires at {cell} and strikes your mine.", name=name, cell=target)
    if shot.report.result is Result.NET:
        return tr("{name} fires at {cell}, and your net holds.", name=name, cell=target)
    return tr("{name} fires at {cell} and misses.", name=name, cell=target)


def sunk_by(shots: list[Shot]) -> list[Ship]:
    return [shot.report.wreck.ship for shot in shots if shot.report.wreck]


def volley(shots: list[Shot]) -> str:
    """A salvo in one line."""
    hits = sum(shot.report.struck for shot in shots)
    wrecks = sunk_by(shots)
    fired = tr_count("{count} shot", "{count} shots", len(shots))
    said = [tr_count("{count} hit from {shots}.", "{count} hits from {shots}.", hits, shots=fired)]
    if len(wrecks) == 1:
        said.append(lost(wrecks[0]))
    elif wrecks:
        said.append(tr_count("Sunk: {count} ship.", "Sunk: {count} ships.", len(wrecks)))
    results = {shot.report.result for shot in shots}
    if Result.NET in results:
        said.append(tr("Stopped by a net."))
    if Result.MINE in results:
        counted = shots[0].side.torpedoes is not None
        said.append(tr("A mine costs two torpedoes.") if counted else tr("A mine costs a turn."))
    return " ".join(said)


def strike(shots: list[Shot]) -> str:
    """What a special weapon did."""
    shots = [shot for shot in shots if _is_news(shot.report)]
    results = [shot.report.result for shot in shots]
    if not results:
        return tr("Nothing there. The patch is clear.")
    if Result.ICE in results and not any(shot.report.struck for shot in shots):
        return tr("The ice breaks. A ship is under it.")
    if set(results) == {Result.MISS}:
        echoes = shots[0].side.chart.echo
        return tr("Nothing struck, and only torpedoes echo.") if echoes else tr("Nothing struck.")
    if results[0] is Result.SPOTTED:
        return tr("Contact! A ship is spotted.")
    if results[-1] is Result.SPOTTED:
        return " ".join([strike(shots[:-1]), tr("Captured charts show another ship.")])
    if results == [Result.HIT]:
        return tr("A hit.")
    return volley(shots)


def _is_news(report: Report) -> bool:
    """Water that was only looked at is no shot, and what a twist spots is not the weapon's find."""
    if report.result is Result.SPOTTED:
        return not report.cause
    return report.result is not Result.CLEAR


def aftermath(shots: list[Shot]) -> str:
    """What the twists added to a turn, where the board does not speak for itself."""
    hits = sum(shot.report.struck for shot in shots)
    if wrecks := sunk_by(shots):
        return tr("And down goes the {ship}!", ship=ship_name(wrecks[-1]))
    if hits:
        return tr_count("And {count} more hit!", "And {count} more hits!", hits)
    spotted = any(shot.report.result is Result.SPOTTED for shot in shots)
    return tr("A ship is spotted!") if spotted else ""


def ability_used(shots: list[Shot]) -> str:
    """A commander's strike, whoever made it."""
    assert shots[0].strike
    ability, result = tr_data(shots[0].strike.weapon.name), strike(shots)
    return tr("{weapon}: {result}", weapon=ability, result=result)


def switches(rules: Rules) -> str:
    """A duel's switches, in sentences."""
    said = [
        tr("One shot for each of your ships afloat.") if rules.salvo else tr("One shot a turn.")
    ]
    if rules.shots > 1:
        said = [tr_count("{count} shot a turn.", "{count} shots a turn.", rules.shots)]
    if rules.commanders:
        said.append(tr("Or spend charge on one of your commander's abilities."))
    if rules.echo:
        said.append(tr("A miss tells how near the nearest ship is."))
    if rules.names_hits:
        said.append(tr("Every hit names the ship."))
    if rules.hit_again:
        said.append(tr("A hit earns another shot."))
    said.append(
        tr("Ships may touch.") if rules.touching else tr("Ships never touch, even at corners.")
    )
    if rules.marks_water:
        said.append(tr("The water round a wreck is marked for you."))
    return " ".join([*said, sea_rule(rules)]).strip()


def verdict(outcome: Outcome) -> str:
    return {
        Outcome.WON: tr("You win!"),
        Outcome.LOST: tr("You lose."),
        Outcome.CLEARED: tr("Every ship is destroyed."),
        Outcome.STOPPED: tr("The game has ended."),
    }[outcome]


def why_lost(game: Game) -> str:
    side = game.sides[0]
    if side.force.endurance:
        return tr("Your fleet can take no more, and turns for home.")
    if side.torpedoes is None:
        return tr_count(
            "Your fleet is gone, with {count} ship still to sink.",
            "Your fleet is gone, with {count} ships still to sink.",
            len(side.chart.afloat),
        )
    return tr_count(
        "Out of torpedoes, with {count} ship still to sink.",
        "Out of torpedoes, with {count} ships still to sink.",
        len(side.chart.afloat),
    )


def welcome(rules: Rules) -> str:
    return tr_count(
        "Welcome aboard. {count} ship lies hidden. Choose a cell to fire at.",
        "Welcome aboard. {count} ships lie hidden. Choose a cell to fire at.",
        len(rules.fleet),
    )


def is_you(seats: tuple[Seat, ...], player: int) -> bool:
    return seats[player].here and sum(seat.here for seat in seats) == 1


def called(seats: tuple[Seat, ...], player: int, longest: int = MAX_NAME) -> str:
    """A label: `You` for the only person at this screen, or as many words of the name as fit.

    `You` cannot be a field of a sentence, since the verb may have to agree with it.
    """
    if is_you(seats, player):
        return tr("You")
    name = player_name(seats[player])
    if _has_built_in_name(seats[player]):
        return name
    if seats[player].level and len(name) > longest:  # a rival is known by its last word
        name = name.split()[-1]
    words = f"{name} "[: longest + 1].rpartition(" ")[0]
    return words or f"{name[: longest - 1]}…"


def resignation(record: Record) -> str:
    match record.moves[-1:]:
        case (Resignation(player),) if is_you(record.seats, player):
            return tr("You resigned.")
        case (Resignation(player),):
            return tr("{name} resigned.", name=called(record.seats, player))
    return ""


def against_par(over: int) -> str:
    """As in golf."""
    return f"{over:+}".replace("-", "–") if over else "±0"


def size(board: Board) -> str:
    cols = tr_count("{count} column", "{count} columns", board.cols)
    return tr_count("{count} row, {columns}", "{count} rows, {columns}", board.rows, columns=cols)


def _rule_set(rules: Rules) -> str:
    name = rule_set_of(rules)
    title = tr_data(rule_set_title(name)) if name else tr("House rules")
    added = rules.echo and not (name and Rules.named(name).echo)
    return tr("{rules} with echo", rules=title) if added else title


def rule_set_title(name: str) -> str:
    """In English, like `Salvo rules`."""
    return "Commanders" if name == "commanders" else f"{name.capitalize()} rules"


def sea_name(sea: str) -> str:
    return tr_data(sea_of(sea).name)


def sea_rule(rules: Rules) -> str:
    return tr_data(rules.waters.summary)


def charging() -> str:
    return tr(
        "A plain shot earns a charge, and so does each hit that you take."
        " An ability spends charge and a turn. The first to sink with its ship"
        " is replaced by rockets, which strike 3 × 3 cells."
    )


def rules_and_sea(rules: Rules) -> str:
    both = tr("{rules}, {sea}", rules=_rule_set(rules), sea=sea_name(rules.sea))
    return both if rules.sea else _rule_set(rules)


def day(timestamp: float) -> str:
    """`25 Dec`. The months of `strftime` would follow the system's language, not the game's."""
    local = time.localtime(timestamp)
    number, month = f"{local.tm_mday:02}", tr(_MONTHS[local.tm_mon - 1])
    return tr("{day} {month}", day=number, month=month)


def month(day: date) -> str:
    return tr("{month} {year}", month=tr(_MONTHS[day.month - 1]), year=day.year)


def handicap(rules: Rules, seats: Sequence[Seat]) -> str:
    help = handicap_in(rules)
    return tr(help.summary, name=player_name(seats[help.helped])) if help else ""
