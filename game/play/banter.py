"""When the computer speaks. It goes by shots that have landed, so it can give nothing away."""

from collections import Counter

from game.play.session import Session
from game.rules.game import Outcome, Shot
from game.rules.ocean import Result
from game.store.history import History
from game.words.language import tr
from game.words.lines import LINES, Cue
from game.words.voices import VOICES

_DRY_SPELL = 9


class Banter:
    """Each method gives a line, or ''. None is said twice in a game, and each game starts on the
    line after the last game's."""

    def __init__(self, session: Session, wanted: bool) -> None:
        level = session.seats[-1].level if len(session.seats) > 1 else None
        own = VOICES.get(session.character)
        self._lines = (own or LINES[level]) if level and wanted else {}
        self._longest = max(ship.length for ship in session.rules.force(1).fleet)
        self._games = History(session.store, session.mode.setup.mode, level or "").totals().games
        self._said: Counter[Cue] = Counter()
        for turn in session.game.turns[: session.turns_before] if session.game else ():
            for shot in turn:
                self.after(shot)

    def opening(self) -> str:
        return self._say(Cue.OPENING)

    def ending(self, outcome: Outcome | None) -> str:
        """`outcome` is the player's."""
        return self._say(
            {Outcome.WON: Cue.LOST, Outcome.LOST: Cue.WON}.get(outcome or Outcome.STOPPED)
        )

    def after(self, shot: Shot) -> str:
        return self._say(self._cue(shot))

    def _cue(self, shot: Shot) -> Cue | None:
        report, own = shot.report, shot.player == 1
        afloat = [len(side.chart.afloat) for side in shot.position.sides]
        if report.wreck and all(afloat):
            if afloat == [1, 1]:
                return Cue.NEAR_THING
            if own:
                return Cue.SANK_A_SHIP
            flagship = report.wreck.ship.length == self._longest
            return Cue.LOST_THE_FLAGSHIP if flagship else Cue.LOST_A_SHIP
        if own and report.result is Result.MINE:
            return Cue.HIT_A_MINE
        return Cue.DRY_SPELL if own and shot.torpedo and shot.side.dry == _DRY_SPELL else None

    def _say(self, cue: Cue | None) -> str:
        if not cue or self._said[cue] >= len(lines := self._lines.get(cue, ())):
            return ""
        self._said[cue] += 1
        return tr(lines[(self._games + self._said[cue]) % len(lines)])
