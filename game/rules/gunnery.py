"""A battle against guns. The player is side 0, and the guns move only when one of them is due."""

from dataclasses import replace

from game.rules.bodies import Body, Phase
from game.rules.guns import LEAST_COUNT, Battery, Gun, Threat
from game.rules.moves import Strike, Volley
from game.rules.ocean import Ocean, Report, Result
from game.rules.rule_sets import Rules
from game.rules.ships import Layout, Placement, ship_cells
from game.rules.side import Side
from game.rules.smoke import Smoke, smoke_of, square

Sides = tuple[Side, Side]


def due(own: Side, rival: Side) -> Battery | None:
    """One that must fire now; or failing that, one that must take aim."""
    firing = (each for each in rival.guns if each.aim and each.count <= 0)
    unaimed = (each for each in rival.guns if not each.aim)
    aiming = (each for each in unaimed if each.count <= each.gun.warning + own.force.foresight)
    return next(firing, None) or next(aiming, None)


def threats(rival: Side, layout: Layout) -> list[Threat]:
    """To the player's `layout`, the soonest first."""
    hulls, found = ship_cells(layout), []
    for battery in sorted(rival.guns, key=lambda each: each.count):
        bare = hulls - rival.ice if battery.gun.damages and not battery.gun.pierces else hulls
        if battery.aim:
            marks = tuple(battery.marks(rival.chart))
            found.append(Threat(battery, marks, tuple(filter(bare.__contains__, marks))))
    return found


def is_hushed(rival: Side) -> bool:
    return any(each.aim and each.gun.hushes for each in rival.guns)


def after_aiming(own: Side, rival: Side, battery: Battery, rules: Rules, ocean: Ocean) -> Sides:
    """`battery` has its aim, and `ocean` is the one that it lies in."""
    placed, chart = _placement(battery, ocean), own.chart
    hidden = any(chart.mark(cell) == "." for cell in placed.cells)
    if hidden and battery.gun.smokes and not chart.smoke_of(placed.ship):
        spread = square if placed.ship.path else rules.waters.smoke  # a limb lies in no one line
        smoke = smoke_of(placed, spread, rules.board, ocean.layout)
        own = replace(own, chart=replace(chart, smoke=(*chart.smoke, smoke)))
    return own, rival.with_battery(battery)


def after_covering(own: Side, rival: Side, battery: Battery, ocean: Ocean) -> Sides:
    unknown = [cell for cell in _placement(battery, ocean).cells if own.chart.mark(cell) == "."]
    if unknown and own.retorts < own.force.retort:
        chart = own.chart.after(Report(unknown[0], Result.SPOTTED))
        own = replace(own, chart=chart, retorts=own.retorts + 1)
    return own.charged(-own.force.cover), rival.with_battery(replace(battery, covered=True))


def barrage(battery: Battery, rival: Side, ocean: Ocean) -> tuple[Report, ...]:
    """Carry it out, on the player's `ocean`."""
    assert battery.aim
    marks = battery.marks(rival.chart)
    if battery.covered:
        return tuple(Report(cell, Result.COVERED) for cell in marks)
    return tuple(battery.gun.effect(ocean, marks, battery.aim))


def after_barrage(own: Side, gun: Gun, reports: tuple[Report, ...]) -> Side:
    if gun.drains and any(report.struck for report in reports):
        own = replace(own, charge=0)
    return own.charged(sum(twist.under_fire(reports) for twist in own.force.twists))


def after_moving(own: Side, rival: Side, move: Volley | Strike, rules: Rules) -> Sides:
    """The player's move has landed. Only a torpedo takes a turn, or holds a gun."""
    if isinstance(move, Strike):
        return replace(own, reloading=True), rival
    hit = move.reports[0].ship
    guns = (
        battery.delayed(1 + own.force.stagger, rules.waters.drift)
        if hit and hit.number == battery.ship and not battery.gun.steady
        else battery
        for battery in rival.guns
    )
    turns = 1 - own.force.shock if move.reports[0].wreck else 1
    counted = tuple(replace(battery, count=battery.count - turns) for battery in guns)
    return replace(own, reloading=False), replace(rival, guns=counted)


def phase_begun(own: Side, rival: Side) -> Phase | None:
    """By the player's latest wreck."""
    phases = rival.force.body.phases if rival.force.body else ()
    return next((phase for phase in phases if phase.cut == len(own.sunk)), None)


def after_sinking(own: Side, rival: Side, oceans: list[Ocean]) -> Sides:
    """The latest wreck's gun is silent, and a boss may change."""
    sunk = own.sunk[-1].ship.number
    if (battery := rival.battery(sunk)) and battery.aim:
        own = replace(own, silenced=own.silenced + 1)
    guns = [each for each in rival.guns if each.ship != sunk]
    if len(guns) == 1 and not guns[0].aim:  # it aims at once: no battle ends in a blind search
        guns = [replace(guns[0], count=min(guns[0].count, guns[0].gun.warning))]
    rival = replace(rival, guns=tuple(guns))
    if not (phase := phase_begun(own, rival)):
        return own, rival
    rival = _scenting(_enraged(rival, phase), oceans[0])
    if phase.thaws:
        own, rival = replace(own, ice=frozenset()), replace(rival, ice=frozenset())
        for ocean in oceans:
            ocean.ice.clear()
    if rival.force.body and phase is rival.force.body.phases[-1]:
        own = _baring(own, rival.force.body, oceans[1])
    return own, rival


def _enraged(boss: Side, phase: Phase) -> Side:
    if not (old := boss.battery(boss.force.fleet[0].number)):
        return boss
    hurried = replace(old, count=min(old.count, LEAST_COUNT), then=phase.gun or old.then)
    at_once = hurried.then and old.count > 1 and not old.covered  # or the old one fires first
    return boss.with_battery(hurried.reloaded(0) if at_once else hurried)


def _scenting(boss: Side, ocean: Ocean) -> Side:
    """It spots one more of the player's ships."""
    for placed in ocean.layout:
        if boss.chart.occupied.isdisjoint(placed.cells) and placed not in boss.sunk:
            return replace(boss, chart=boss.chart.after(ocean.look(placed.middle)))
    return boss


def _baring(own: Side, body: Body, ocean: Ocean) -> Side:
    """A weak point is lit; or the whole body lies open like smoke, to be searched for it."""
    weak_point, chart = ocean.layout[0], own.chart
    bared = frozenset(weak_point.cells) if body.weak_from else body.armour(ocean.board)
    ocean.board = replace(ocean.board, islands=ocean.board.islands - bared)
    if body.weak_from:
        chart = replace(chart, spotted=chart.spotted | bared)
    else:
        chart = replace(chart, smoke=(*chart.smoke, Smoke(weak_point.ship, min(bared), max(bared))))
    return replace(own, chart=replace(chart, board=ocean.board, plated=bared))


def _placement(battery: Battery, ocean: Ocean) -> Placement:
    return next(placed for placed in ocean.layout if placed.ship.number == battery.ship)
