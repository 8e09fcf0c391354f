"""A mode introduces a game, judges its result, and says what comes next."""

from abc import ABC, abstractmethod
from dataclasses import replace
from random import Random
from typing import ClassVar, NamedTuple

from game.play import deeds
from game.play.ending import Ending, Step
from game.play.jobs import Job
from game.play.rivals import Quirk
from game.play.setup import Setup
from game.rules import Cell, Game, Rules
from game.rules.game import Outcome
from game.rules.record import Record
from game.store import Filing, Slot, Store
from game.store.history import SavedGame
from game.words import phrases
from game.words.language import digits, tr, tr_count, tr_later
from game.words.notation import ROW_COL, Notation

_STATES = {None: "open", Outcome.WON: "won", Outcome.CLEARED: "won", Outcome.LOST: "lost"}
_HEADLINES = {
    Outcome.WON: tr_later("Victory"),
    Outcome.LOST: tr_later("Defeat"),
    Outcome.CLEARED: tr_later("All sunk"),
    Outcome.STOPPED: tr_later("Cease fire"),
}


class Played(NamedTuple):
    """A game as far as it has been played, and what the session knows about it."""

    game: Game
    record: Record
    outcome: Outcome | None
    """For player 0. Unlike the game's own, it allows for a cheat."""
    store: Store
    slot: Slot
    counts: bool
    par: int | None
    seconds: int


class Listing(NamedTuple):
    """A stored game in a few words, for lists."""

    state: str
    progress: str
    rival: str
    shots: str
    measure: int


class Tip(NamedTuple):
    words: str
    cells: tuple[Cell, ...] = ()


class Goal(NamedTuple):
    """What a star is given for."""

    words: str
    won: bool
    failed: bool = False
    """Can it no longer be won, in this game?"""


class Briefing(NamedTuple):
    subtitle: str
    """A few words that tell this game from others of its mode."""
    opening: str
    """Said as the firing begins."""
    story: str = ""
    """What a player should know before placing a ship."""


class Mode(ABC):
    """The methods here suit one player against a hidden fleet. Each mode changes what it must."""

    title: ClassVar[str]
    """In English: show it by `tr`."""
    notation: ClassVar[Notation] = ROW_COL
    hints = False
    """May the player ask for the odds and the best shot?"""
    needs_window = False
    one_try = False
    """Does only the first game of each variant count? It is then measured against par."""
    known_layout = False
    """Can the player know where the ships are? It then earns no awards."""
    quirk = Quirk()
    """The computer's."""
    character = ""
    """Whose crest, colours and voice the computer has, if not its level's."""

    def __init__(self, setup: Setup) -> None:
        """Raises ValueError if the variant means nothing."""
        self.setup, self.rules, self.seats = setup, setup.rules, setup.seats

    @abstractmethod
    def briefing(self, played: Played | None = None) -> Briefing:
        """Its opening can be relied on only once there is a game to fit it to."""

    def goals(self, won: set[str], game: Game | None = None) -> list[Goal]:
        """`won` is the player's awards. With a `game`, they also say how it stands."""
        return []

    def tip(self, game: Game, won: set[str]) -> Tip | None:
        return None

    def awards(self, played: Played) -> list[str]:
        """What a finished game has earned, besides the medals that any game can."""
        return []

    def filing(self, played: Played) -> Filing:
        """One that does not count is kept apart, with the assisted games."""
        side = played.game.sides[0]
        return Filing(
            category=self.setup.mode,
            level=self.seats[-1].level or "",
            state=_STATES.get(played.outcome, "ended"),
            shots=side.shots,
            hits=side.hits,
            score=side.score + played.game.bonus(0),
            assisted=played.record.assisted or not played.counts,
            counts=played.counts,
            day=self.setup.variant if self.one_try and played.counts else "",
            seconds=played.seconds,
            winner={"won": 0, "lost": 1}.get(_STATES.get(played.outcome, "")),
        )

    @classmethod
    def listing(cls, game: SavedGame) -> Listing:
        progress = tr_count("{count} shot in", "{count} shots in", game.shots)
        rival = tr(phrases.LEVEL_NAMES[game.level]) if game.level in phrases.LEVEL_NAMES else ""
        shots = tr_count("{count} shot", "{count} shots", game.shots)
        return Listing(game.state, progress, rival, shots, game.shots)

    def ending(self, played: Played) -> Ending:
        game, side, outcome = played.game, played.game.sides[0], played.outcome or Outcome.STOPPED
        if self.rules.puzzle and outcome is Outcome.WON:
            hints, said = [(tr("Hints"), str(deeds.hints(game)))], tr("Every ship is found.")
            return Ending(outcome, 0, tr("Solved"), said, hints, [], seconds=played.seconds)
        summary, bonus = phrases.verdict(outcome), game.bonus(0)
        if resigned := phrases.resignation(played.record):
            summary = f"{resigned} {summary}"
        elif outcome is Outcome.LOST:
            summary = f"{summary} {phrases.why_lost(game)}"
        sunk, ships = len(side.sunk), len(side.sunk) + len(side.chart.afloat)
        facts = [
            (tr("Shots"), str(side.shots)),
            (tr("Accuracy"), f"{side.accuracy:.0%}"),
            (tr("Ships sunk"), tr("{sunk} of {ships}", sunk=sunk, ships=ships)),
        ]
        if bonus:
            left = tr_count("{count} torpedo left", "{count} torpedoes left", side.torpedoes or 0)
            facts.append((left, f"+{digits(bonus)}"))
        headline, steps = tr(_HEADLINES[outcome]), [Step("again", tr("Play again"))]
        note = tr("Assisted: odds or hints were used.") if played.record.assisted else ""
        return Ending(outcome, side.score + bonus, headline, summary, facts, steps, note)

    def evener(self, played: Played) -> Rules | None:
        """The rules for a rematch that would be closer."""
        return None

    def making_another(self, rng: Random) -> Job[Setup] | None:
        """In place of `next_game`, if that takes too long for one frame."""
        return None

    def next_game(self, finished: bool, rng: Random) -> Setup:
        """Sides take turns to start, and choose their commanders again."""
        first = (self.setup.first + 1) % len(self.seats) if finished else self.setup.first
        return replace(self.setup, rules=self.rules.without_commanders(), first=first)
