"""The panel that says how a game ended."""

from game.files.text_file import printable
from game.play import daily, phrases
from game.play.session import Session
from game.rules.game import Game, Outcome, Shot
from game.window import theme
from game.window.battle import gauges
from game.window.draw.canvas import Canvas
from game.window.draw.lettering import Align
from game.window.geometry import Box
from game.window.theme import Colour, Face

_HEADLINES = {
    Outcome.WON: ("VICTORY", theme.AMBER),
    Outcome.LOST: ("DEFEAT", theme.RED),
    Outcome.CLEARED: ("ALL SUNK", theme.AMBER),
    Outcome.STOPPED: ("CEASE FIRE", theme.TEXT),
}
_EDGES: tuple[Align, Align] = "left", "right"
_SIDE_TINTS = theme.AMBER, theme.CYAN
_NOTE_HEIGHT = 84


class Result:
    def __init__(self, session: Session, game: Game, shots: list[Shot]) -> None:
        assert game.outcome
        self._session, self._game, self.outcome = session, game, game.outcome
        self.par: int | None = None
        # At a shared screen somebody always wins, and the panel is theirs.
        self._player = int(session.shared and self.outcome is Outcome.LOST)
        if self._player:
            self.outcome = Outcome.WON
        self.total = game.standings[self._player].score + game.bonus
        self._races = [[(0, 0)] for _ in game.standings]
        for shot in shots:
            self._races[shot.player].append((shot.standing.shots, shot.standing.hits))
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
        body = inner.strip(128, inner.h - 128)
        used = (self._draw_facts if len(self._game.standings) == 1 else self._draw_both)(
            canvas, body
        )
        note, tint = self._note()
        rest = body.strip(used, body.h - used)
        if rest.h - _NOTE_HEIGHT * bool(note) >= 90:
            chart = rest.strip(0, min(270, rest.h - _NOTE_HEIGHT * bool(note)))
            self._draw_race(canvas, chart)
            rest = rest.strip(chart.h, rest.h - chart.h)
        canvas.text(note, rest, 16, tint, "centre")

    def _draw_facts(self, canvas: Canvas, box: Box) -> float:
        """Returns the height used, as `_draw_both` does."""
        facts = self._facts()
        for index, (name, value) in enumerate(facts):
            row = box.strip(32 * index, 32)
            canvas.wash(row.strip(0, 1), theme.FAINT)
            canvas.text(name, row, 16, theme.DIM)
            canvas.text(value, row, 18, theme.TEXT, "right", Face.BOLD)
        return 32 * len(facts)

    def _draw_both(self, canvas: Canvas, box: Box) -> float:
        """The two sides, head to head."""
        names, *rows = box.strip(0, 4 * 34).rows(4, 0)
        for row, name in zip(rows, ("Shots", "Aim", "Sunk"), strict=True):
            canvas.wash(row.strip(0, 1), theme.FAINT)
            canvas.text(name, row, 14, theme.DIM, "centre")
        for player, align in enumerate(_EDGES):
            standing, tint = self._game.standings[player], _SIDE_TINTS[player]
            name, half = self._session.seats[player].name, names.columns(2, 6)[player]
            canvas.text(name, half, 17, tint, align, Face.BOLD)
            figures = standing.shots, f"{standing.accuracy:.0%}", len(standing.sunk)
            for row, figure in zip(rows, figures, strict=True):
                canvas.text(str(figure), row, 18, theme.TEXT, align, Face.BOLD)
        return 4 * 34

    def _draw_race(self, canvas: Canvas, box: Box) -> None:
        """Each side's hits, climbing toward the whole fleet."""
        canvas.wash(box.strip(0, 1), theme.FAINT)
        gauges.caption(canvas, "Hits, shot by shot", box.strip(8, 20))
        area = box.strip(36, box.h - 44)
        for line in (area.strip(0, 1), area.strip(area.h, 1)):
            canvas.wash(line, theme.FAINT)
        standing = self._game.standing
        cells = sum(standing.chart.afloat) + len(standing.chart.wrecks) or 1
        longest = max(1, *(each.shots for each in self._game.standings))
        for player, race in reversed(list(enumerate(self._races))):
            points = [
                (area.x + area.w * shots / longest, area.bottom - area.h * hits / cells)
                for shots, hits in race
            ]
            canvas.line(area, points, _SIDE_TINTS[player], base=area.bottom)
