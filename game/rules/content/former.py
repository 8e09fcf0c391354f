"""The perks and combos of Arcade's earlier rules, which its saved games still replay."""

from game.rules.board import Board, Cell
from game.rules.content.perks import PERKS, flood, spread
from game.rules.content.seas import MINE_COST
from game.rules.ocean import Report, Result
from game.rules.twists import Landing, Perk, Tally, Timer, Twist
from game.rules.weapons import listen


def _missed(shot: Tally, in_a_row: int = 1) -> bool:
    return bool(shot.torpedo and shot.dry and shot.dry % in_a_row == 0)


def _listen(at: Landing) -> list[Report]:
    cells = at.unknown(at.cell.beside()) if _missed(at.shot, in_a_row=4) else []
    return listen(at.ocean, cells, at.cell)


def _ping(at: Landing) -> list[Report]:
    return at.look(at.beside_the_wreck)


def _spot(at: Landing) -> list[Report]:
    first = at.shot.report.result is Result.HIT and at.chart.hits.isdisjoint(at.cell.beside())
    return at.look(at.cell.beside()) if first else []


def _watch_the_coast(at: Landing) -> list[Report]:
    board = at.chart.board

    def coastal(cell: Cell) -> bool:
        return any(near not in board for near in cell.beside())

    along = filter(coastal, at.cell.beside())
    return at.look(along) if _missed(at.shot) and coastal(at.cell) else []


def _burn(at: Landing) -> list[Report]:
    return spread(at) if at.shot.torpedo and at.shot.streak > 1 else []


def _fire_at_once(at: Landing) -> list[Report]:
    return at.strike([at.cell]) if at.shot.report.result is Result.SPOTTED else []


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
    Perk("ping", "Ping", "A sinking shows all that lies beside the wreck.", _ping),
    Perk("spotter", "Spotter", "A lone hit shows the four cells beside it.", _spot),
    PERKS["prisoners"],
    Perk("lookout", "Lookout", "Each wave starts with its two longest ships spotted."),
    Perk(
        "coastwatcher",
        "Coast watch",
        "A miss on the edge shows the next edge cell each way.",
        _watch_the_coast,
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
    ),
    Perk(
        "flooding",
        "Flooding",
        "A ship with one cell left sinks by itself.",
        flood,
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
    ),
    Perk(
        "deep-hold",
        "Deep hold",
        "Three more torpedoes each wave, and six more can carry over.",
    ),
)
FORMER_PERKS = {perk.id: perk for perk in _ALL}


def _overrun(shot: Tally) -> int:
    """By how much a sinking's streak is longer than its ship. Negative for any other shot."""
    return shot.streak - shot.report.wreck.ship.length if shot.report.wreck else -1


COMBOS = (
    Twist(
        "clean-kill",
        "Clean kill",
        "Sink a ship with no miss from its first hit.",
        scores=lambda shot: 200 if _overrun(shot) == 0 else 0,
    ),
    Twist(
        "rampage",
        "Rampage",
        "Keep a streak going from one ship into the next.",
        scores=lambda shot: 500 if _overrun(shot) > 0 else 0,
    ),
    Twist(
        "chain",
        "Chain",
        "Have a perk or the lightning sink a ship.",
        scores=lambda shot: 300 if shot.report.cause and shot.report.wreck else 0,
    ),
    Twist(
        "whisker",
        "By a whisker",
        "Sink the last ship with two torpedoes or fewer.",
        scores=lambda shot: 600 if not shot.afloat and shot.left < 3 else 0,
    ),
)
