"""Medals, each for something done within one game, and never for doing it often."""

from collections.abc import Callable
from typing import NamedTuple

from game.modes import kind_of
from game.modes.arcade.top_ten import Waves
from game.modes.campaign.missions import missions
from game.modes.campaign.stars import longest_streak, own_shots
from game.modes.campaign.voyage import STARS_A_MISSION, star_award
from game.play.mode import Played
from game.rules import Game
from game.rules.content.commanders import MINES
from game.rules.content.weapons import Weapon
from game.rules.game import Outcome
from game.rules.twists import LIGHTNING
from game.words.language import tr_later

_UNWORTHY = "practice", "hotseat"  # the player can know where the ships are
_A_FULL_SEA = 64
_MOST_SHIP = 0.35  # of a sea's cells, or hits would come for nothing


class Medal(NamedTuple):
    name: str
    deed: str
    done: Callable[[Played], bool]


def _fair(played: Played) -> bool:
    """Was there a real search to make?"""
    rules, layout = played.game.rules, played.game.target(0).layout
    cells, hulls = rules.board.rows * rules.board.cols, sum(p.ship.length for p in layout)
    known = rules.puzzle or played.record.variant == "classic"
    return cells >= _A_FULL_SEA and len(layout) > 2 and hulls <= _MOST_SHIP * cells and not known


def _shooting(done: Callable[[Game], object]) -> Callable[[Played], bool]:
    return lambda played: _fair(played) and bool(done(played.game))


def _win(done: Callable[[Game], object], *kinds: str) -> Callable[[Played], bool]:
    def check(played: Played) -> bool:
        game, suits = played.game, not kinds or played.record.kind in kinds
        fought = _cleared(played) and len(game.moves) == len(game.turns)  # nobody resigned
        return suits and fought and _fair(played) and bool(done(game))

    return check


def _duel(done: Callable[[Game], object], *levels: str) -> Callable[[Played], bool]:
    won = _win(lambda game: len(game.sides) > 1 and done(game))
    return lambda played: won(played) and (not levels or played.record.seats[-1].level in levels)


def _clean_kill(game: Game) -> bool:
    shots = own_shots(game)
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
    return any(shot.report.wreck and shot.report.cause == LIGHTNING.id for shot in own_shots(game))


def _came_back(game: Game) -> bool:
    lead = 0
    for shot in (shot for turn in game.turns for shot in turn if shot.report.wreck):
        if (lead := lead + (-1 if shot.player else 1)) <= -3:
            return True
    return False


def _one_cell_left(game: Game) -> bool:
    return sum(game.chart(1).afloat) - len(game.chart(1).hits) == 1


def _every_ability(game: Game) -> bool:
    abilities = game.command.orders[0].commander.abilities if game.command else ()
    weapons = {each.tool for each in abilities if isinstance(each.tool, Weapon)}
    return len(weapons) > 2 and weapons <= {s.strike.weapon for s in own_shots(game) if s.strike}


def _every_mine(game: Game) -> bool:
    laid = game.command.orders[0].defended if game.command else frozenset()
    return len(laid & game.sides[-1].mines) == MINES.count


def _wave(number: int) -> Callable[[Played], bool]:
    def done(played: Played) -> bool:
        kind = kind_of(played.record)
        return isinstance(kind, Waves) and kind.wave + _cleared(played) > number

    return done


def _cleared(played: Played) -> bool:
    return played.outcome is Outcome.WON


def _missions(type: str = "", stars: int = 1) -> Callable[[Played], bool]:
    """All of one type, or all there are."""

    def done(played: Played) -> bool:
        if played.record.kind != "campaign":
            return False
        won = {*played.store.awards(), *kind_of(played.record).awards(played)}
        wanted = (id for id, mission in missions().items() if type in ("", mission.type))
        return all(star_award(id, star) in won for id in wanted for star in range(stars))

    return done


MEDALS = {
    "clean-kill": Medal(
        tr_later("Clean kill"),
        tr_later("Sink a ship of four or more with no torpedo wasted."),
        _shooting(_clean_kill),
    ),
    "on-fire": Medal(
        tr_later("On fire"),
        tr_later("Hit seven times in a row."),
        _shooting(lambda game: longest_streak(game) >= 7),
    ),
    "sharpshooter": Medal(
        tr_later("Dead eye"),
        tr_later("Win with more hits than misses."),
        _win(lambda game: game.sides[0].accuracy > 0.5),
    ),
    "last-torpedo": Medal(
        tr_later("The last torpedo"),
        tr_later("Win with nothing left in the tubes."),
        _win(lambda game: game.sides[0].torpedoes == 0),
    ),
    "thrift": Medal(
        tr_later("Thrift"),
        tr_later("Clear a Hunt in random waters within 40 shots."),
        _win(lambda game: game.sides[0].shots <= 40, "hunt"),
    ),
    "good-day": Medal(
        tr_later("A good day"),
        tr_later("Clear a Daily within 45 shots."),
        _win(lambda game: game.sides[0].shots <= 45, "daily"),
    ),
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
        _shooting(_every_mine),
    ),
    "long-haul": Medal(tr_later("The long haul"), tr_later("Clear wave 10 of Arcade."), _wave(10)),
    "navigator": Medal(
        tr_later("Navigator"), tr_later("Solve every puzzle of the campaign."), _missions("puzzle")
    ),
    "four-seas": Medal(
        tr_later("Master of four seas"), tr_later("Beat every boss."), _missions("boss")
    ),
    "constellation": Medal(
        tr_later("Constellation"),
        tr_later("Win every star of the campaign."),
        _missions(stars=STARS_A_MISSION),
    ),
}


def earned(played: Played) -> list[str]:
    """By a finished game, as awards."""
    record = played.record
    if record.assisted or not played.counts or record.kind in _UNWORTHY:
        return []
    return [f"medal {id}" for id, medal in MEDALS.items() if medal.done(played)]
