"""Perks: Arcade's, and those of the player's own fleet."""

from game.rules.board import Board, Cell
from game.rules.content.armoury import WEAPONS
from game.rules.content.seas import MINE_COST
from game.rules.ocean import Report, Result
from game.rules.twists import Landing, Perk, Tally, Timer
from game.rules.weapons import listen


def _missed(shot: Tally, in_a_row: int = 1) -> bool:
    return bool(shot.torpedo and shot.dry and shot.dry % in_a_row == 0)


def _listen(at: Landing) -> list[Report]:
    cells = at.unknown(at.cell.beside()) if _missed(at.shot, in_a_row=4) else []
    return listen(at.ocean, cells, at.cell)


def _ping(at: Landing) -> list[Report]:
    wreck = at.shot.report.wreck
    return at.look(sorted({n for cell in wreck.cells for n in cell.beside()})) if wreck else []


def _spot(at: Landing) -> list[Report]:
    first = at.shot.report.result is Result.HIT and at.chart.hits.isdisjoint(at.cell.beside())
    return at.look(at.cell.beside()) if first else []


def _question(at: Landing) -> list[Report]:
    due = at.shot.report.wreck and at.shot.sunk == 1
    hidden = [placed for placed in at.ocean.unharmed if placed.start not in at.chart.board.islands]
    shortest = sorted(hidden if due else [], key=lambda placed: placed.ship.length)
    return at.look(placed.cells[0] for placed in shortest[:1])


def _watch_the_coast(at: Landing) -> list[Report]:
    board = at.chart.board

    def coastal(cell: Cell) -> bool:
        return any(near not in board for near in cell.beside())

    along = filter(coastal, at.cell.beside())
    return at.look(along) if _missed(at.shot) and coastal(at.cell) else []


def _spread(at: Landing) -> list[Report]:
    ship = at.ocean.ship_at(at.cell)
    onward = [c for c in at.cell.beside() if ship and c in ship.cells and at.chart.is_open(c)]
    return at.strike(onward[:1])


def _burn(at: Landing) -> list[Report]:
    return _spread(at) if at.shot.torpedo and at.shot.streak > 1 else []


def _fire_at_once(at: Landing) -> list[Report]:
    return at.strike([at.cell]) if at.shot.report.result is Result.SPOTTED else []


def _flood(at: Landing) -> list[Report]:
    ship = at.ocean.ship_at(at.cell) if at.shot.report.struck else None
    left = [cell for cell in ship.cells if at.chart.is_open(cell)] if ship else []
    return at.strike(left) if len(left) == 1 else []


def _listen_closely(at: Landing) -> list[Report]:
    cells = at.unknown(at.cell.beside()) if at.shot.report.echo == 1 else []
    return listen(at.ocean, cells, at.cell)


def _breach(at: Landing) -> list[Report]:
    ship = at.shot.report.ship
    return _flood(at) if ship and ship.length > 2 else []


def _ignite(at: Landing) -> list[Report]:
    report = at.shot.report
    return _spread(at) if report.struck and not (at.shot.torpedo or report.cause) else []


def _plot(at: Landing) -> list[Report]:
    return at.look(at.cell.beside()) if at.shot.find else []


def _follow_through(at: Landing) -> list[Report]:
    return _spread(at) if at.shot.find else []


def _reckon(shot: Tally) -> int:
    return 2 if shot.find and (shot.streak > 1 or shot.torpedo == 1) else 0


def _row(board: Board, cell: Cell) -> list[Cell]:
    return [Cell(cell.row, col) for col in range(board.cols)]


def _opposite(board: Board, cell: Cell) -> list[Cell]:
    return [Cell(board.rows - 1 - cell.row, board.cols - 1 - cell.col)]


def _corners(board: Board, cell: Cell) -> list[Cell]:
    return [near for near in cell.around() if near.row != cell.row and near.col != cell.col]


def _scavenge(shot: Tally) -> int:
    if shot.report.result is Result.MINE:
        return MINE_COST + 1
    return 1 if shot.report.cause and shot.report.struck else 0


def _gamble(shot: Tally) -> int:
    if shot.report.wreck:
        return 3
    return -4 if _missed(shot, in_a_row=5) else 0


_ALL = (
    Perk(
        "hydrophone", "Hydrophone", "Every fourth miss in a row hears any ship beside it.", _listen
    ),
    Perk("ping", "Ping", "A sinking shows all that lies beside the wreck.", _ping, torpedoes=-2),
    Perk("spotter", "Spotter", "A lone hit shows the four cells beside it.", _spot, torpedoes=-2),
    Perk(
        "prisoners",
        "Prisoners",
        "The first sinking spots the shortest unharmed ship.",
        _question,
        torpedoes=-1,
    ),
    Perk("lookout", "Lookout", "Each wave starts with its two longest ships spotted.", spots=2),
    Perk(
        "coastwatcher",
        "Coast watch",
        "A miss on the edge shows the next edge cell each way.",
        _watch_the_coast,
        torpedoes=-1,
    ),
    Perk(
        "searchlight",
        "Flares",
        "Every fourteenth torpedo shows its whole row.",
        Timer(14, _row, Landing.look),
    ),
    Perk(
        "twin-tubes",
        "Twin tubes",
        "Every fourth torpedo also strikes the opposite cell.",
        Timer(4, _opposite, Landing.strike),
    ),
    Perk(
        "shrapnel",
        "Shrapnel",
        "Every tenth torpedo also strikes its four corners.",
        Timer(10, _corners, Landing.strike),
    ),
    Perk(
        "wildfire", "Wildfire", "In a streak, each torpedo's hit spreads to the next cell.", _burn
    ),
    Perk(
        "fire-control",
        "Fire control",
        "A sonar each wave. Whatever a move spots is struck for free.",
        _fire_at_once,
        weapons=(WEAPONS["sonar"],),
    ),
    Perk(
        "flooding", "Flooding", "A ship with one cell left sinks by itself.", _flood, torpedoes=-1
    ),
    Perk(
        "hot-streak",
        "Hot streak",
        "From the third hit in a row, torpedoes that hit come back.",
        pays=lambda shot: shot.torpedo > 0 and shot.streak > 2,
    ),
    Perk(
        "salvage",
        "Salvage",
        "Each sinking earns one more torpedo.",
        pays=lambda shot: 1 if shot.report.wreck else 0,
    ),
    Perk(
        "patience",
        "Patience",
        "Every sixth miss in a row gives back two torpedoes.",
        pays=lambda shot: 2 if _missed(shot, in_a_row=6) else 0,
    ),
    Perk(
        "last-stand",
        "Last stand",
        "Down to two torpedoes, each hit earns two.",
        pays=lambda shot: 2 if shot.report.struck and shot.left < 3 else 0,
    ),
    Perk(
        "scavenger",
        "Scavenger",
        "A mine, or a hit by a perk or by lightning, earns a torpedo.",
        pays=_scavenge,
    ),
    Perk(
        "gambler",
        "Gambler",
        "A sinking earns three more torpedoes, but five misses in a row cost four.",
        pays=_gamble,
    ),
    Perk(
        "flight-deck",
        "Flight deck",
        "Two air strikes each wave.",
        weapons=(WEAPONS["air-strike"],) * 2,
        torpedoes=-3,
    ),
    Perk(
        "deep-hold",
        "Deep hold",
        "Three more torpedoes each wave, and six more can carry over.",
        torpedoes=3,
        carries=6,
    ),
)
PERKS = {perk.id: perk for perk in _ALL}

_OF_A_FLEET = (
    PERKS["prisoners"],
    Perk("close-ear", "Sharp ears", "An echo of one step spots the ship.", _listen_closely),
    Perk(
        "prize-crew",
        "Prize crew",
        "Each sinking earns a charge.",
        charges=lambda shot: 1 if shot.report.wreck else 0,
    ),
    Perk("breach", "Breach", "A ship of three cells or more needs one hit fewer.", _breach),
    Perk(
        "incendiary", "Incendiary", "A weapon’s hit spreads to the next cell of the ship.", _ignite
    ),
    Perk("crows-nest", "Crow’s nest", "Each battle starts with the longest ship spotted."),
    Perk("heavy-shells", "Heavy shells", "A torpedo’s hit puts a gun back one more turn."),
    Perk("early-warning", "Early warning", "Guns take aim, and give themselves away, sooner."),
    Perk(
        "drill",
        "Drill",
        "Cover costs one less, but a find earns one less.",
        charges=lambda shot: -1 if shot.find else 0,
    ),
    Perk("bunkers", "Full bunkers", "Each battle starts with three more charge."),
    Perk("range-finder", "Range finder", "Cover also spots a cell of the ship that fired."),
    Perk("plotter", "Plotter", "A find shows the four cells beside it.", _plot),
    Perk(
        "cross-bearing",
        "Cross bearing",
        "A find earns one more charge for each echo that it answers.",
        charges=lambda shot: shot.answered if shot.find else 0,
    ),
    Perk(
        "dead-reckoning",
        "Dead reckoning",
        "A find with no miss before it earns two more charge.",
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
        "Follow-through",
        "A find also strikes the ship’s next cell, but earns two less charge.",
        _follow_through,
        charges=lambda shot: -2 if shot.find else 0,
    ),
    Perk(
        "decoys",
        "Decoys",
        "Each barrage that does you no harm earns a charge.",
        under_fire=lambda barrage: 0 if any(report.struck for report in barrage) else 1,
    ),
    Perk(
        "grudge",
        "Grudge",
        "Each hit that you take earns a charge.",
        under_fire=lambda barrage: sum(report.struck for report in barrage),
    ),
    Perk("shock", "Shock wave", "A sinking puts every gun back a turn."),
)
FLEET_PERKS = {perk.id: perk for perk in _OF_A_FLEET}
"""`refits` has the figures of those that change the force."""
