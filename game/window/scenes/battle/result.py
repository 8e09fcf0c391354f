"""The panel that says how a game ended."""

from game.files.text_file import printable
from game.play import daily, phrases
from game.play.session import Session
from game.rules.game import Game, Outcome, Shot
from game.window.board import gauges
from game.window.draw import Canvas, Colour, Face, theme
from game.window.geometry import Box
from game.window.scenes.battle import scoreboard

_HEADLINES = {
    Outcome.WON: ("VICTORY", theme.AMBER),
    Outcome.LOST: ("DEFEAT", theme.RED),
    Outcome.CLEARED: ("ALL SUNK", theme.AMBER),
    Outcome.STOPPED: ("CEASE FIRE", theme.TEXT),
}
_NOTE_HEIGHT = 84


class ResultPanel:
    def __init__(self, session: Session, game: Game, shots: list[Shot]) -> None:
        assert game.outcome
        self._session, self._game = session, game
        self.par: int | None = None
        # At a shared screen somebody always wins, and the panel is theirs.
        self._player = int(session.shared and game.outcome is Outcome.LOST)
        self.total = game.standings[self._player].score + game.bonus
        self._shots = shots
        day = game.mode.day
        self._streak = f"{daily.streak_words(session)} {daily.next_words(day)}" if day else ""

    @property
    def outcome(self) -> Outcome:
        """It can change, when the other side turns out to have cheated."""
        assert self._session.outcome
        return Outcome.WON if self._player else self._session.outcome

    def summary(self) -> str:
        session, game = self._session, self._game
        verdict = phrases.verdict(self.outcome)
        if session.shared:
            verdict = f"{session.seats[self._player].name} wins!"
        if resigned := phrases.resignation(session.record):
            return f"{resigned} {verdict}"
        if game.mode.wave:
            return f"Nothing is left to fire. The run ends in wave {game.mode.wave}."
        if self.outcome is Outcome.LOST:
            cause = "Out of torpedoes" if game.mode.torpedoes else "Your fleet is gone"
            afloat = phrases.count(len(game.standing.chart.afloat), "ship")
            return f"{verdict} {cause}, with {afloat} still to sink."
        if game.mode.drill and not game.ocean.layout:
            return "No ship was placed, so there is no shooting."
        return phrases.closing_line(game) or verdict

    def _facts(self) -> list[tuple[str, str]]:
        game, standing = self._game, self._game.standings[self._player]
        ships = len(standing.sunk) + len(standing.chart.afloat)
        if game.mode.wave:
            waves = [("Waves cleared", str(game.mode.wave - 1))]
            return [*waves, ("Sunk this wave", f"{len(standing.sunk)} of {ships}")]
        facts = [
            ("Shots", str(standing.shots)),
            ("Accuracy", f"{standing.accuracy:.0%}"),
            ("Sunk", f"{len(standing.sunk)} of {ships}"),
        ]
        if game.mode.day:
            facts.append(("Par", str(self.par or "…")))
        elif game.bonus:
            facts.append((f"{game.torpedoes_left} torpedoes left", f"+{game.bonus:,}"))
        return facts

    def _note(self) -> tuple[str, Colour]:
        session = self._session
        if session.score_error:
            return session.score_error, theme.RED
        if session.mode.drill:
            return (
                f"The number of shots is in {printable(session.setup.score_file.name)}.",
                theme.DIM,
            )
        if session.verdict:
            return session.verdict, theme.CYAN if session.record.layouts[1] else theme.RED
        return self._streak or "Assisted: odds or hints were used." * session.assisted, theme.CYAN

    def draw(self, canvas: Canvas, box: Box, score: int) -> None:
        headline, colour = _HEADLINES[self.outcome]
        canvas.panel(box, theme.PANEL, colour, 2)
        inner = box.inset(box.w / 15, 12)
        with canvas.clipped(box.inset(2, 2)):
            canvas.glow(inner.strip(0, 56).centre, 340, colour, 0.45)
        if self._game.mode.wave:
            headline = "RUN OVER"
        elif self._session.shared:
            headline = f"{phrases.called(self._session.seats, self._player, 12)} wins".upper()
        canvas.text(headline, inner.strip(0, 54), 46, colour, "centre", Face.TITLE)
        gauges.figure(canvas, inner.strip(56, 64), "Score", f"{score:,}", theme.AMBER)
        self._draw_figures(canvas, inner.strip(128, inner.h - 128))

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        if self._game.mode.players > 1:
            used = scoreboard.draw_head_to_head(canvas, box, self._game, self._session.seats)
        else:
            used = scoreboard.draw_facts(canvas, box, self._facts())
        note, tint = self._note()
        room = min(270, box.h - used - _NOTE_HEIGHT * bool(note))
        if room >= 90 and self._shots:
            scoreboard.draw_race(canvas, box.strip(used, room), self._game, self._shots)
            used += room
        canvas.text(note, box.strip(used, box.h - used), 16, tint, "centre")
