"""What a move finds. An answer from elsewhere is taken on trust, unless no chart could hold it."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.echoes import Echo
from game.rules.force import Force
from game.rules.moves import Strike, Volley, aimed
from game.rules.ocean import Ocean, Report, Result
from game.rules.refusals import Reason
from game.rules.rule_sets import Rules
from game.rules.ships import Ship
from game.rules.side import Side
from game.rules.twists import Landing, Tally

_OF_ANY_SHOT = Result.MISS, Result.HIT, Result.SUNK
_OF_A_TWIST = *_OF_ANY_SHOT, Result.CLEAR, Result.SPOTTED


def answer(move: Volley | Strike, side: Side, rules: Rules, ocean: Ocean) -> tuple[Report, ...]:
    """Carry it out: first all that was aimed, and then what the twists make of that."""
    if isinstance(move, Volley):
        fired = map(ocean.fire, move.cells)  # one by one, so an echo hears what the next will hit
        reports = list(map(ocean.with_echo, fired) if rules.echo else fired)
    else:
        cells = move.weapon.footprint(side.chart, move.cell, move.across)
        reports = move.weapon.effect(ocean, cells, move.cell)
    tallies: list[Tally] = []
    for index, _ in enumerate(reports):  # it grows, so one twist can set off another
        for twist in rules.twists(side.force):
            for fresh in reports[len(tallies) :]:
                torpedo = isinstance(move, Volley) and not fresh.cause
                side = side.after(fresh, rules, torpedo)
                tallies.append(side.tally(fresh, torpedo))
            landing = Landing(tallies[index], side.chart, ocean)
            reports += [replace(each, cause=twist.id) for each in twist.follow(landing)]
    return tuple(reports)


def absurdity(
    side: Side, rules: Rules, reports: tuple[Report, ...], strike: Strike | None, target: Force
) -> Reason | None:
    """Why these cannot go on the side's chart. Subtler lies show only against a layout."""
    if not aimed(reports) or any(report.cause for report in reports[: len(aimed(reports))]):
        return Reason.NO_ANSWER_TO_THAT_WEAPON if strike else Reason.NO_ANSWER_TO_A_TORPEDO
    if strike and not _about(strike, side.chart, aimed(reports)):
        return Reason.NO_ANSWER_TO_THAT_WEAPON
    possible = list(_OF_ANY_SHOT)
    if target.defence:
        possible.append(target.defence.answer)
    if rules.waters.mined:
        possible.append(Result.MINE)
    if strike:
        possible = [Result.CLEAR, Result.SPOTTED, *(possible if strike.weapon.damages else [])]
    for report in reports:
        if report.cause:
            known = any(report.cause == twist.id for twist in rules.twists(side.force))
            if not (known and side.chart.is_open(report.cell) and report.result in _OF_A_TWIST):
                return Reason.FALSE_ANSWER
        elif report.result not in possible:
            return Reason.NO_ANSWER_TO_THAT_WEAPON if strike else Reason.NO_ANSWER_TO_A_TORPEDO
        if reason := _contradiction(report, side, rules):
            return reason
        echoes = rules.echo and report.is_water and not (strike or report.cause)
        if bool(report.echo) != echoes or not _could_be_heard(report, side.chart):
            return Reason.IMPOSSIBLE_ECHO
        side = side.after(report, rules, torpedo=True)
        if not all(map(side.chart.ring, side.chart.echoes)):
            return Reason.IMPOSSIBLE_ECHO
    if side.chart.afloat and not side.chart.unknown():
        return Reason.NO_CELL_LEFT
    return None


def _about(strike: Strike, chart: Chart, reports: Sequence[Report]) -> bool:
    """Is each about a different cell that the weapon could reach?"""
    cells = [report.cell for report in reports]
    reach = strike.weapon.footprint(chart, strike.cell, strike.across)
    if strike.weapon.goes_on and cells[:1] == reach:
        reach = chart.unknown()
    return len(cells) == len(set(cells).intersection(reach)) > 0


def _contradiction(report: Report, side: Side, rules: Rules) -> Reason | None:
    if report.cell in side.chart.spotted and report.is_water:
        return Reason.SHIP_WAS_SPOTTED
    if bool(report.ship) != (rules.names_hits and report.result is Result.HIT):
        return Reason.HIT_NOT_NAMED if rules.names_hits else Reason.HIT_NAMED
    ship = report.wreck.ship if report.wreck else report.ship
    if any(ship == old.ship for old in side.sunk):
        return Reason.SHIP_NOT_AFLOAT
    if report.ship and not _could_be_afloat(report.ship, report.cell, side.chart):
        return Reason.HITS_NOT_ON_ONE_SHIP
    if wreck := report.wreck:
        others = set(wreck.cells) - {report.cell}
        misnamed = rules.names_hits and others != side.chart.hits_on(wreck.ship)
        if misnamed or set(wreck.cells) - side.chart.hits != {report.cell}:
            return Reason.WRECK_NOT_ON_HITS
    return None


def _could_be_heard(report: Report, chart: Chart) -> bool:
    return chart.spotted.isdisjoint(Echo(report.cell, report.echo).crossed)


def _could_be_afloat(ship: Ship, hit: Cell, chart: Chart) -> bool:
    """With one more hit on it."""
    hits = chart.hits_on(ship) | {hit}
    wide, long = sorted(max(axis) - min(axis) + 1 for axis in zip(*hits, strict=True))
    return wide == 1 and long <= ship.length and len(hits) < ship.length
