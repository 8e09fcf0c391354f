"""Whoever sits across from the player."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from game.play import past_games
from game.play.jobs import Job
from game.play.mode import Mode
from game.rules import Game, Rules
from game.rules.content.armoury import COMMANDERS
from game.rules.moves import Barrage, Move, Strike, Volley
from game.rules.record import Record
from game.store import Store


class Contact(NamedTuple):
    """How things are with an opponent. One that is here needs nothing, and has nothing to prove."""

    connected: bool = True
    """Is it on the line, or else a relay that it uses?"""
    in_flight: Volley | Strike | None = None
    """The player's move, if it has still to answer that."""
    settled: bool = True
    """Is nothing more needed from it, to file a finished game?"""
    called_off: bool = False
    void: bool = False
    """Does a loss to it not count?"""
    may_stop: bool = False
    """Is it fair to end the game with no winner?"""
    may_rematch: bool = True
    offered: bool = False
    """Has it asked for that?"""
    asked: bool = False
    """Has the player?"""
    stuck: bool = False
    """Does the player's turn have to go by hand?"""
    progress: int = 0
    """It changes with whatever must be saved, besides moves."""
    refusal: str = ""
    """Why it can never be reached again, if that is so."""
    status: str = ""
    """Anything about it that the player should know now."""
    verdict: str = ""
    """At the end: whether its answers were true."""


_HERE = Contact()


class Opponent:
    """This one is a person at the same screen, or nobody. A person acts through the front end."""

    agreed: Rules | None = None
    """The rules, if it had a say in them."""
    studied = False
    """Has it learnt from the player's earlier games?"""

    @property
    def contact(self) -> Contact:
        return _HERE

    def deploy(self, record: Record) -> Record:
        """With its own side filled in, as far as that is known here by now."""
        return record

    def begin(self, record: Record) -> Game | None:
        """Every fleet here is placed. None until it is ready too."""
        return record.opening()

    def play(self, game: Game, move: Move) -> None:
        game.play(move)

    def poll(self, game: Game | None) -> None:
        """A few milliseconds of its work, in which it may move."""

    def keep(self, private: dict[str, Any]) -> bool:
        """Add what a save must hold for the game to go on. False if another copy has it now."""
        return True

    def send(self) -> None:
        """All is saved, so it may speak."""

    def agrees_to_another(self, rules: Rules) -> bool:
        """False if it must be asked, and then `rematch` brings the answer."""
        return True

    def rematch(self) -> "Opponent | None":
        return None

    def signal(self, name: str) -> None:
        """Only to one that is elsewhere."""

    def take_signal(self) -> str:
        """What it has just signalled, in words."""
        return ""

    def close(self) -> None:
        """The player is leaving."""


class Computer(Opponent):
    """Like anyone else, it knows its own layout and a chart of the other's."""

    def __init__(self, mode: Mode, level: str, rng: Random, store: Store) -> None:
        from game.ai.habits import Habits  # numpy is slow to load
        from game.ai.player import Player

        self._quirk, self._level, self._player = mode.quirk, level, len(mode.seats) - 1
        self._rng = Random((Random(mode.quirk.seed) if mode.quirk.seed else rng).getrandbits(64))
        learns = mode.setup.learns and mode.seats[-1].learns
        layouts = past_games.layouts(store, mode.setup) if learns else []
        self._searches = past_games.searches(store, mode.setup) if learns else []
        self.studied = bool(layouts)
        knows_people = mode.seats[0].here and mode.seats[-1].learns
        habits = Habits(mode.rules.board, layouts) if knows_people else None
        self._mind = Player(level, self._rng.getrandbits(64), habits)
        self._job: Job[Move] | None = None

    def deploy(self, record: Record) -> Record:
        """Raises NoLayout."""
        from game.ai.hiding import hidden_defences, hidden_layout

        rules, level, rng = record.rules, self._level, self._rng
        if record.layouts[0] is not None or record.defences[1]:
            return record
        layout = record.layouts[1] or hidden_layout(level, rules, rng, self._searches)
        if rules.commanders and not rules.force(1).commander:
            rules = rules.with_force(1, commander=rng.choice(list(COMMANDERS.values())))
        defences = hidden_defences(level, rules, layout, rng)
        return replace(record, rules=rules).placing(1, layout, defences)

    def poll(self, game: Game | None) -> None:
        from game.ai import gunner
        from game.ai.spending import hand_of

        if not game or game.over or game.turn != self._player:
            return
        if not self._job and (due := game.due):
            if due.aim:
                game.play(Barrage())
                return
            self._job = Job(
                gunner.aim(game.sides[1], due, self._level, self._quirk.order, self._rng)
            )
        if not self._job:
            chart = game.chart(game.turn)
            if game.shots_due == 1 and (cell := self._quirk.shot(chart, self._rng)):
                game.fire(cell)
                return
            self._job = Job(self._mind.think(chart, game.shots_due, hand_of(game)))
        if move := self._job.work():
            self._job = None
            game.play(move)
