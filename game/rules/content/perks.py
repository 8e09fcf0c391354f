"""The perks that a fleet can hold."""

from game.rules.ocean import Report, Result
from game.rules.twists import Landing, Perk, Tally
from game.rules.weapons import listen


def _question(at: Landing) -> list[Report]:
    due = at.shot.report.wreck and at.shot.sunk == 1
    hidden = [placed for placed in at.ocean.unharmed if placed.start not in at.chart.board.islands]
    shortest = sorted(hidden if due else [], key=lambda placed: placed.ship.length)
    return at.look(placed.cells[0] for placed in shortest[:1])


def spread(at: Landing) -> list[Report]:
    ship = at.ocean.ship_at(at.cell)
    onward = [c for c in at.cell.beside() if ship and c in ship.cells and at.chart.is_open(c)]
    return at.strike(onward[:1])


def flood(at: Landing) -> list[Report]:
    ship = at.ocean.ship_at(at.cell) if at.shot.report.struck else None
    left = [cell for cell in ship.cells if at.chart.is_open(cell)] if ship else []
    return at.strike(left) if len(left) == 1 else []


def _listen_closely(at: Landing) -> list[Report]:
    cells = at.unknown(at.cell.beside()) if at.shot.report.echo == 1 else []
    return listen(at.ocean, cells, at.cell)


def _breach(at: Landing) -> list[Report]:
    ship = at.shot.report.ship
    return flood(at) if ship and ship.length > 3 else []


def _ignite(at: Landing) -> list[Report]:
    by_weapon = not (at.shot.torpedo or at.shot.report.cause)
    return spread(at) if at.shot.first_hit and by_weapon else []


def _plot(at: Landing) -> list[Report]:
    return at.look(at.cell.beside()) if at.shot.find else []


def _follow_through(at: Landing) -> list[Report]:
    return spread(at) if at.shot.find else []


def _reckon(shot: Tally) -> int:
    return 2 if shot.find and (shot.streak > 1 or shot.torpedo == 1) else 0


_ALL = (
    Perk(
        "prisoners",
        "Prisoners",
        "The first sinking reveals a cell of the shortest unharmed ship.",
        _question,
    ),
    Perk(
        "close-ear",
        "Sharp ears",
        "An echo of one step reveals which cell it came from.",
        _listen_closely,
    ),
    Perk(
        "prize-crew",
        "Prize crew",
        "Each sinking earns a charge.",
        charges=lambda shot: 1 if shot.report.wreck else 0,
    ),
    Perk("breach", "Breach", "A ship of four cells or more needs one hit fewer.", _breach),
    Perk(
        "incendiary",
        "Incendiary",
        "A weapon’s first hit on a ship spreads to the next cell.",
        _ignite,
    ),
    Perk(
        "crows-nest", "Crow’s nest", "Each battle starts with a cell of the longest ship revealed."
    ),
    Perk("heavy-shells", "Heavy shells", "A torpedo’s hit puts a gun back one more turn."),
    Perk("early-warning", "Early warning", "Guns take aim, and give themselves away, sooner."),
    Perk(
        "drill",
        "Drill",
        "Covering a barrage of four cells or more gives a charge back.",
        under_fire=lambda barrage: len(barrage) > 3 and barrage[0].result is Result.COVERED,
    ),
    Perk("bunkers", "Full bunkers", "Each battle starts with three more charge."),
    Perk(
        "range-finder",
        "Range finder",
        "Twice a battle, Cover also reveals a cell of that gun’s ship.",
    ),
    Perk(
        "plotter", "Plotter", "A torpedo that finds a ship shows the four cells beside it.", _plot
    ),
    Perk(
        "cross-bearing",
        "Cross bearing",
        "A torpedo that finds a ship earns two more charge for each echo that it answers.",
        charges=lambda shot: 2 * shot.answered if shot.find else 0,
    ),
    Perk(
        "dead-reckoning",
        "Dead reckoning",
        "Finding a ship by torpedo, with no miss just before, earns two more charge.",
        charges=_reckon,
    ),
    Perk(
        "prize-money",
        "Prize money",
        "A weapon’s first hit on a ship earns two charge.",
        charges=lambda shot: 2 if shot.first_hit and not shot.torpedo else 0,
    ),
    Perk(
        "follow-through",
        "Double tap",
        "A torpedo that finds a ship strikes its next cell too, but earns one less charge.",
        _follow_through,
        charges=lambda shot: -1 if shot.find else 0,
    ),
    Perk(
        "decoys",
        "Decoys",
        "Each barrage that falls wide earns two charge.",
        under_fire=lambda barrage: 2 if all(report.is_water for report in barrage) else 0,
    ),
    Perk(
        "grudge",
        "Grudge",
        "Each hit that you take earns a charge.",
        under_fire=lambda barrage: sum(report.struck for report in barrage),
    ),
    Perk("shock", "Shock wave", "A torpedo that sinks a ship puts every gun back a turn."),
)
PERKS = {perk.id: perk for perk in _ALL}
"""`refits` has the figures of those that change the force."""
