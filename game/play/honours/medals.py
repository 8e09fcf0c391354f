"""Medals, each for something done within one game, and never for doing it often."""

from collections.abc import Callable
from typing import NamedTuple

from game.play import deeds
from game.play.mode import Played
from game.rules import Game
from game.rules.content.armoury import MINES
from game.rules.game import Outcome
from game.rules.moves import Resignation
from game.rules.twists import LIGHTNING
from game.words.language import tr_later

_A_FULL_SEA = 64
_MOST_SHIP = 0.35  # of a sea's cells, or hits would come for nothing


class Medal(NamedTuple):
    name: str
    deed: str
    done: Callable[[Played], bool] | None = None
    """None for one that a mode awards."""


def _fair(played: Played) -> bool:
    """Was there a real search to make?"""
    rules, layout = played.game.rules, played.game.target(0).layout
    cells, hulls = rules.board.rows * rules.board.cols, sum(p.ship.length for p in layout)
    roomy = cells >= _A_FULL_SEA and hulls <= _MOST_SHIP * cells
    return roomy and len(layout) > 2 and not rules.puzzle


def _shooting(done: Callable[[Game], object]) -> Callable[[Played], bool]:
    return lambda played: _fair(played) and bool(done(played.game))


def _win(done: Callable[[Game], object]) -> Callable[[Played], bool]:
    def check(played: Played) -> bool:
        game = played.game
        fought = not any(isinstance(move, Resignation) for move in game.moves)
        return played.outcome is Outcome.WON and fought and _fair(played) and bool(done(game))

    return check


def _duel(done: Callable[[Game], object], *levels: str) -> Callable[[Played], bool]:
    won = _win(lambda game: len(game.sides) > 1 and not game.rules.has_guns and done(game))
    return lambda played: won(played) and (not levels or played.record.seats[-1].level in levels)


def _clean_kill(game: Game) -> bool:
    shots = game.shots(0)
    cells = [shot.report.cell for shot in shots if shot.torpedo]
    hulls = (set(wreck.cells) for wreck in game.sides[0].sunk if wreck.ship.length >= 4)
    return any(set(cells[n : n + len(hull)]) == hull for hull in hulls for n in range(len(cells)))


def _two_at_once(game: Game) -> bool:
    turns = (turn for turn in game.turns if turn[0].player == 0)
    return any(sum(bool(shot.report.wreck) for shot in turn) > 1 for turn in turns)


def _perfect_salvo(game: Game) -> bool:
    salvos = ([s for s in turn if s.torpedo and s.player == 0] for turn in game.turns)
    return any(len(salvo) > 2 and all(s.report.struck for s in salvo) for salvo in salvos)


def _sunk_by_lightning(game: Game) -> bool:
    return any(shot.report.wreck and shot.report.cause == LIGHTNING.id for shot in game.shots(0))


def _came_back(game: Game) -> bool:
    lead = 0
    for shot in (shot for shot in game.shots() if shot.report.wreck):
        if (lead := lead + (-1 if shot.player else 1)) <= -3:
            return True
    return False


def _one_cell_left(game: Game) -> bool:
    return sum(game.chart(1).afloat) - len(game.chart(1).hits) == 1


def _every_ability(game: Game) -> bool:
    used = {shot.strike.weapon for shot in game.shots(0) if shot.strike}
    return sum(option.weapon in used for option in game.options(0) if option.cost) > 2


def _every_mine(played: Played) -> bool:
    struck = played.record.defences[0] & played.game.sides[-1].mines
    return _fair(played) and len(struck) == MINES.count


MEDALS = {
    "clean-kill": Medal(
        tr_later("Clean kill"),
        tr_later("Sink a ship of four or more with no torpedo wasted."),
        _shooting(_clean_kill),
    ),
    "on-fire": Medal(
        tr_later("On fire"),
        tr_later("Hit seven times in a row."),
        _shooting(lambda game: deeds.longest_streak(game) >= 7),
    ),
    "sharpshooter": Medal(
        tr_later("Dead eye"),
        tr_later("Win with more hits than misses, and no echoes."),
        _win(lambda game: game.sides[0].accuracy > 0.5 and not game.rules.echo),
    ),
    "last-torpedo": Medal(
        tr_later("The last torpedo"),
        tr_later("Win with nothing left in the tubes."),
        _win(lambda game: game.sides[0].torpedoes == 0),
    ),
    "thrift": Medal(tr_later("Thrift"), tr_later("Clear a Hunt in random waters within 40 shots.")),
    "good-day": Medal(tr_later("A good day"), tr_later("Clear a Daily within 25 shots.")),
    "two-birds": Medal(
        tr_later("Two birds"), tr_later("Sink two ships in one turn."), _shooting(_two_at_once)
    ),
    "full-salvo": Medal(
        tr_later("Full salvo"),
        tr_later("Hit with every shot of a salvo of three or more."),
        _shooting(_perfect_salvo),
    ),
    "storm-caller": Medal(
        tr_later("Storm caller"),
        tr_later("Sink a ship with lightning."),
        _shooting(_sunk_by_lightning),
    ),
    "untouched": Medal(
        tr_later("All hands home"),
        tr_later("Beat a mate or better, and lose no ship."),
        _duel(lambda game: not game.sides[1].sunk, "mate", "captain", "admiral"),
    ),
    "comeback": Medal(
        tr_later("Comeback"), tr_later("Win a duel from three ships down."), _duel(_came_back)
    ),
    "by-a-hair": Medal(
        tr_later("By a hair"), tr_later("Win a duel with one cell afloat."), _duel(_one_cell_left)
    ),
    "giant-killer": Medal(
        tr_later("Giant killer"), tr_later("Beat an admiral."), _duel(bool, "admiral")
    ),
    "far-from-home": Medal(
        tr_later("Far from home"),
        tr_later("Beat a captain or better where ships never touch."),
        _duel(lambda game: not game.rules.touching, "captain", "admiral"),
    ),
    "every-trick": Medal(
        tr_later("Every trick"),
        tr_later("Win a duel in which you used three abilities."),
        _duel(_every_ability),
    ),
    "trapper": Medal(
        tr_later("Trapper"),
        tr_later("Have the enemy strike all three of your mines."),
        _every_mine,
    ),
    "long-haul": Medal(
        tr_later("The long haul"), tr_later("Win ten battles in one run of Arcade.")
    ),
    "navigator": Medal(tr_later("Navigator"), tr_later("Solve every puzzle of the campaign.")),
    "four-seas": Medal(tr_later("Master of four seas"), tr_later("Beat every boss.")),
    "constellation": Medal(tr_later("Constellation"), tr_later("Win every star of the campaign.")),
}


def earned(played: Played) -> list[str]:
    """By a finished game, as awards."""
    return [f"medal {id}" for id, medal in MEDALS.items() if medal.done and medal.done(played)]
