"""The panel that says how a game ended."""

from game.files.text_file import printable
from game.play import daily, phrases
from game.play.session import Session
from game.rules.game import Game, Outcome
from game.window import theme
from game.window.battle import gauges
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.theme import Colour, Face

_HEADLINES = {
    Outcome.WON: ("VICTORY", theme.AMBER),
    Outcome.LOST: ("DEFEAT", theme.RED),
    Outcome.CLEARED: ("ALL SUNK", theme.AMBER),
    Outcome.STOPPED: ("CEASE FIRE", theme.TEXT),
}


class Result:
    def __init__(self, session: Session, game: Game) -> None:
        assert game.outcome
        self._session, self._game, self.outcome = session, game, game.outcome
        self.par: int | None = None
        # At a shared screen somebody always wins, and the panel is theirs.
        self._player = int(session.shared and self.outcome is Outcome.LOST)
        if self._player:
            self.outcome = Outcome.WON
        self.total = game.standings[self._player].score + game.bonus
        self._streak = daily.streak_words(session) if game.mode.day else ""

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
            return [*waves, ("Sunk in the last", f"{len(standing.sunk)} of {ships}")]
        facts = [
            ("Shots", str(standing.shots)),
            ("Accuracy", f"{standing.accuracy:.0%}"),
            ("Sunk", f"{len(standing.sunk)} of {ships}"),
        ]
        if game.mode.players > 1:
            rival = game.standings[1 - self._player]
            facts += [("Ships lost", str(len(rival.sunk))), ("Shots against", str(rival.shots))]
        if game.mode.day:
            facts.append(("Par", str(self.par or "…")))
        elif game.bonus:
            facts.append((f"{game.torpedoes_left} torpedoes left", f"+{game.bonus:,}"))
        return facts

    def _note(self) -> tuple[str, Colour]:
        session = self._session
        if session.trouble:
            return session.trouble, theme.RED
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
            headline = f"{self._session.seats[self._player].name} wins".upper()
        canvas.text(headline, inner.strip(0, 54), 46, colour, "centre", Face.TITLE)
        gauges.figure(canvas, inner.strip(56, 64), "Score", f"{score:,}", theme.AMBER)
        top = 128
        for name, value in self._facts():
            row, top = inner.strip(top, 32), top + 32
            canvas.wash(row.strip(0, 1), theme.FAINT)
            canvas.text(name, row, 16, theme.DIM)
            canvas.text(value, row, 18, theme.TEXT, "right", Face.BOLD)
        note, tint = self._note()
        canvas.text(note, inner.strip(top, inner.h - top), 16, tint, "centre")
