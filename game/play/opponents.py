"""Whoever sits across from the player: another person, the computer, or someone elsewhere."""

from contextlib import suppress
from random import Random

from game.files.records import parse
from game.files.store import Store, history
from game.play.jobs import Job
from game.play.kinds import Kind
from game.rules import Cell, Game, Rules
from game.rules.chart import BadLine
from game.rules.moves import Move, Volley
from game.rules.ships import Layout

_GAMES_STUDIED = 20


class Opponent:
    """This one is a person at the same screen, or nobody. A person acts through the front end."""

    def hide(self, rules: Rules) -> Layout | None:
        """Its fleet, if it places one by itself. Raises NoLayout."""
        return None

    def first_player(self, usual: int, layout: Layout) -> int | None:
        """Told of the first player's fleet, it says who starts; None until it is ready."""
        return usual

    def relays(self, move: Move) -> bool:
        """True if it takes this move to be answered. The move then comes back through `poll`."""
        return False

    def poll(self, game: Game | None) -> list[Move]:
        """A few milliseconds of its work, and any moves that came of it."""
        return []


class Computer(Opponent):
    """Like anyone else, it knows its own layout and a chart of the other's."""

    def __init__(self, kind: Kind, level: str, rng: Random, store: Store) -> None:
        from game.ai.levels import shooter, studied_admiral  # numpy is slow to load

        self._level, self._player = level, len(kind.seats) - 1
        self._rng = Random(rng.getrandbits(64))
        self.studied = _past_layouts(store, kind) if kind.learns and kind.seats[-1].learns else []
        seed, board = self._rng.getrandbits(64), kind.rules.board
        self._shooter = (
            studied_admiral(board, self.studied, seed) if self.studied else shooter(level, seed)
        )
        self._job: Job[list[Cell]] | None = None

    def hide(self, rules: Rules) -> Layout:
        from game.ai.hiding import hidden_layout

        return hidden_layout(self._level, rules, self._rng)

    def poll(self, game: Game | None) -> list[Move]:
        if not game or game.over or game.turn != self._player:
            return []
        self._job = self._job or Job(self._shooter.think(game.chart(game.turn), game.shots_due))
        if cells := self._job.work():
            self._job = None
        return [Volley(tuple(cells))] if cells else []


def _past_layouts(store: Store, kind: Kind) -> list[Layout]:
    """The player's layouts in their latest finished games on this board, oldest first."""
    layouts = []
    for header in history.headers(store, kind.id, _GAMES_STUDIED):
        with suppress(BadLine):
            past, _ = parse(header)
            rules, now = past.rules, kind.rules
            alike = (rules.board, rules.touching) == (now.board, now.touching)
            if alike and past.layouts[0]:
                layouts.append(past.layouts[0])
    return layouts
