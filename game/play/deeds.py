"""Counts of what the player has done in a game, for stars and lessons."""

from collections.abc import Iterator
from itertools import pairwise

from game.rules import Cell, Chart, Game
from game.rules.game import Shot
from game.rules.moves import Barrage, Cover, Recourse, Strike
from game.rules.ships import ship_cells
from game.rules.twists import LIGHTNING
from game.words.language import tr


def turns(game: Game) -> int:
    """Against guns, a weapon takes none."""
    if game.rules.has_guns:
        return game.sides[0].fired
    return sum(turn[0].player == 0 for turn in game.turns)


def longest_streak(game: Game) -> int:
    return max((shot.side.streak for shot in game.shots(0)), default=0)


def finds(game: Game) -> int:
    return sum(shot.side.tally(shot.report, shot.torpedo).find for shot in game.shots(0))


def is_forfeit(shot: Shot) -> bool:
    """Did a weapon make a ship's first hit, for no charge?"""
    first = shot.side.tally(shot.report, shot.torpedo).first_hit
    return bool(first and shot.strike and not shot.side.earned)


def forfeits(game: Game) -> int:
    return sum(map(is_forfeit, game.shots(0)))


def silent_guns_found(game: Game) -> int:
    silent = {each.ship for each in game.rules.force(1).guns if not each.gun.smokes}
    return len(silent & {shot.report.ship.number for shot in game.shots(0) if shot.report.ship})


def weapons_fired(game: Game) -> int:
    return sum(isinstance(move, Strike) for move in game.moves)


def weapon_hits(game: Game) -> int:
    return sum(shot.report.struck for shot in game.shots(0) if shot.strike)


def weapon_sinkings(game: Game) -> int:
    """With those that a perk finishes in the same move."""
    moves = (turn for turn in game.turns if turn[0].player == 0 and turn[0].strike)
    return sum(bool(shot.report.wreck) for turn in moves for shot in turn)


def lightning_hits(game: Game) -> int:
    return sum(shot.report.struck for shot in game.shots(0) if shot.report.cause == LIGHTNING.id)


def misses(game: Game) -> int:
    return sum(shot.report.is_water for shot in game.shots(0) if shot.torpedo)


def hits_taken(game: Game) -> int:
    return game.sides[-1].hits


def hints(game: Game) -> int:
    """In a puzzle."""
    return game.moves.count(Recourse.HINT)


def covers(game: Game) -> int:
    return sum(isinstance(move, Cover) for move in game.moves)


def barrages_wide(game: Game) -> int:
    barrages = (move for move in game.moves if isinstance(move, Barrage))
    return sum(all(report.is_water for report in each.reports) for each in barrages)


def cells_under_ice(game: Game) -> int:
    return len(game.rules.ice & ship_cells(game.oceans[0].layout))


def guns_held(game: Game) -> int:
    """By a hit, once they had taken aim."""
    hit = ((s, s.report.ship) for s in game.shots(0) if s.report.ship)
    guns = (shot.position.sides[-1].battery(ship.number) for shot, ship in hit)
    return sum(bool(battery and battery.aim) for battery in guns)


def guns_silenced(game: Game) -> int:
    return game.sides[0].silenced


def _torpedoes(game: Game) -> Iterator[tuple[Chart, Cell]]:
    """Each but the first, with the chart as the shot before it left it."""
    pairs: Iterator[tuple[Shot, Shot]] = pairwise(game.shots(0))
    return ((last.side.chart, shot.report.cell) for last, shot in pairs if shot.torpedo)


def shots_on_rings(game: Game) -> int:
    return sum(bool(chart.echoes_on(cell)) for chart, cell in _torpedoes(game))


def sure_hits(game: Game) -> int:
    return sum(cell in chart.spotted for chart, cell in _torpedoes(game))


def facts(game: Game) -> list[tuple[str, str]]:
    """For the result of a battle against guns."""
    return [(tr("Torpedoes fired"), str(turns(game))), (tr("Hits taken"), str(hits_taken(game)))]
