"""Going over a game: the odds before each shot, the shot taken, and the best one."""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.formats.records import write_record
from game.modes import mode_of
from game.play.jobs import LONG_SLICE, Job
from game.play.review import Review, words
from game.play.review.attempt import Attempt
from game.rules import Cell
from game.rules.puzzles.games import puzzle_of
from game.rules.record import Record
from game.window.board import BoardView, Grid, Sight, advice, frame
from game.window.board.grid import stepped
from game.window.draw import Box, Canvas, Colour, Face, theme
from game.window.platform.events import DIRECTIONS, Action, Event, Motion, Press, Release
from game.window.scenes import Context, Scene, career_tabs
from game.window.scenes.routes import To, ToReview
from game.window.widgets import (
    Beside,
    Block,
    Button,
    Image,
    Panel,
    Slider,
    Stack,
    Text,
    heading,
)
from game.words import phrases
from game.words.language import digits, tr

_TICKS_A_TURN = 45


class ReviewScene(Scene):
    has_board = True

    def __init__(self, context: Context, record: Record, player: int) -> None:
        super().__init__(context)
        self.review = review = Review(record, player)
        self.turn = 0
        self.mode = mode_of(record)
        puzzle = puzzle_of(record.rules, review.layout) if record.rules.puzzle else None
        notation = self.mode.notation
        self.view = BoardView(
            record.rules.board, review.final, notation, context.audio, context.settings, puzzle
        )
        self._record, self._player = record, player
        self._job = Job(review.thinking())
        self._playing = False
        self._untouched = True
        """Until the player acts, it may go to the turn that has most to teach."""
        self._attempt: Attempt | None = None
        self._scrub(1)

    @property
    def busy(self) -> bool:
        return not self._job.answer

    @property
    def sea(self) -> str:
        return self._record.rules.sea

    @property
    def _judged(self) -> bool:
        """Par takes a while longer, and the other verdicts do not wait for it."""
        return self.review.progress == 1

    def _scrub(self, number: int) -> None:
        if turns := self.review.turns:
            self.turn, self._attempt = max(0, min(len(turns), number) - 1), None
            self._point_at(None)

    def _point_at(self, cell: Cell | None) -> None:
        side = replace(self.review.turns[self.turn].before, latest=None)
        figures = not self._attempt or bool(self._attempt.judgement)
        enemy = self.review.turns[self.turn].enemy
        self.view.show(Sight(side, aim=cell, figures=figures, enemy=enemy, aids=self._draw_advice))

    @property
    def _may_try(self) -> bool:
        judged = self.review.judgements[self.turn : self.turn + 1]
        return bool(judged and not judged[0].rough and self.review.turns[self.turn].torpedoes)

    def _toggle_attempt(self) -> None:
        self._playing = False
        self._attempt = None if self._attempt else Attempt(self.review, self.turn)
        self._point_at(None)

    def _toggle_play(self) -> None:
        self._playing = not self._playing
        if self._playing and self.turn + 1 >= len(self.review.turns):
            self._scrub(1)

    def _export(self) -> None:
        name, say = time.strftime("naval-battle-%Y%m%d-%H%M%S.txt"), self.context.notice.say
        for folder in (Path(), self.context.store.path.parent):
            try:
                write_record(folder / name, self._record)
            except OSError as error:
                say(tr("The record cannot be written ({cause}).", cause=error.strerror))
            else:
                platform, file = self.context.platform, (folder / name).absolute()
                place = platform.hand_over(file) if platform.is_browser else file
                say(tr("The record is in {path}", path=place))
                return

    def handle(self, event: Event) -> None:
        self._untouched = self._untouched and isinstance(event, Motion | Release)
        if self._attempt and not self.controls.focus and self._aims(self._attempt, event):
            return
        if not self.controls.handle(event) and event is Action.LEFT:
            self._scrub(self.turn)

    def _aims(self, attempt: Attempt, event: Event) -> bool:
        grid = self.view.grid
        match event:
            case Motion(at):
                self._point_at(grid.cell_at(at))
                return False
            case Press(at) if cell := grid.cell_at(at):
                attempt.choose(cell)
                self._point_at(cell)
            case Action() if event in DIRECTIONS:
                self._point_at(stepped(grid.board, self.view.lit, DIRECTIONS[event]))
            case Action.SELECT | Action.ACCEPT if self.view.lit:
                attempt.choose(self.view.lit)
                self._point_at(self.view.lit)
            case _:
                return False
        return True

    def work(self) -> None:
        if self.busy:
            self._job.work(LONG_SLICE)
        if self._untouched and self._judged:
            self._untouched = False
            self._scrub(next(iter(self.review.costliest()), 0) + 1)

    def update(self) -> None:
        if self._playing and self.context.ticks % _TICKS_A_TURN == 0:
            self._scrub(self.turn + 2)
            if self.turn + 1 >= len(self.review.turns):
                self._toggle_play()

    def layout_state(self) -> object:
        return self.turn, self._judged, self.busy, self._playing, self._may_try

    def layout(self, room: Box) -> Block:
        seats, turns = self._record.seats, range(1, len(self.review.turns) + 1)
        slider = Slider(
            "turn", tr("Turn"), Action.RIGHT, turns, self.turn + 1, self._scrub, label_width=0
        )
        message = frame.message(room, lambda: (self._turn_words(), theme.TEXT))
        middle = Stack(message, self.view, slider if len(turns) > 1 else None, gap=4)
        mode = career_tabs.title_of(self._record.mode)
        about = tr("{mode}: {game}", mode=mode, game=self.mode.briefing().subtitle)
        whose = tr("{name}’s shots", name=phrases.called(seats, self._player))
        if phrases.is_you(seats, self._player):
            whose = tr("Your shots")
        left = frame.Column(tr("Review"), about, self._verdicts_on_the_shots())
        right = frame.Column(whose, "", self._lessons())
        hint = tr("White marks the shot taken, and blue a better one. Left and Right step.")
        return frame.around(room, middle, left, right, self._buttons(), hint)

    def _turn_words(self) -> str:
        if not self.review.turns:
            return tr("No shot was fired.")
        if self._attempt:
            return words.attempt(self.review, self._attempt.judgement, self.mode.notation)
        return words.turn(self.review, self.turn, self.mode.notation)

    def _buttons(self) -> list[Button]:
        play = tr("Pause") if self._playing else tr("Replay")
        trying = bool(self._attempt)
        buttons = [
            Button(
                "try",
                tr("Try it again"),
                "T",
                self._toggle_attempt,
                lit=trying,
                enabled=self._may_try,
            ),
            Button("play", play, Action.SELECT, self._toggle_play),
            Button("export", tr("Export"), "E", self._export),
        ]
        if len(self._record.seats) > 1 and not self._record.rules.has_guns:
            other = self.leads(To.BACK, ToReview(self._record, 1 - self._player))
            buttons.append(Button("other", tr("The other side"), "O", other))
        return [*buttons, Button("back", tr("Back"), Action.BACK, self.leads(To.BACK))]

    def _verdicts_on_the_shots(self) -> Block:
        review = self.review
        if not (self._judged and review.turns):
            news = tr("Working out the odds…") if review.turns else tr("There is nothing to judge.")
            bar = Image(self._draw_progress).tall(10) if review.turns else None
            return Panel(Stack(Text(news, colour=theme.DIM, align="centre"), bar))
        return _verdicts(
            (tr("Rough odds"), "", words.roughness(review), theme.RED),
            (tr("Skill"), f"{review.skill() or 0:.0%}", words.skill(review), theme.CYAN),
            (tr("Luck"), digits(review.luck(), "+z.1f"), words.luck(review), theme.AMBER),
        )

    def _draw_progress(self, canvas: Canvas, bar: Box) -> None:
        canvas.pill(bar, theme.FAINT)
        canvas.pill(bar.part(0, bar.w * self.review.progress), theme.AMBER)

    def _lessons(self) -> Block | None:
        if not (self._judged and self.review.turns):
            return None
        costly, habit = self.review.costliest(), words.habit(self.review)
        return Stack(
            _verdict(tr("To work on"), "", habit, theme.AMBER) if habit else None,
            Text(tr("Costliest shots"), theme.SMALL_TEXT, theme.DIM) if costly else None,
            *(self._costly(rank, turn) for rank, turn in enumerate(costly, start=1)),
            self._verdicts_on_the_fleets(),
            gap=theme.SMALL_GAP,
        )

    def _verdicts_on_the_fleets(self) -> Block:
        review = self.review
        return _verdicts(
            (tr("Own fleet"), f"{review.exposure or 0:.0%}", words.exposure(review), theme.TEXT),
            (tr("Par"), str(review.par), words.par(review), theme.TEXT),
        )

    def _costly(self, rank: int, turn: int) -> Button:
        judged = self.review.judgements[turn]
        taken, best = (f"{hits / len(judged.best):.0%}" for hits in (judged.taken, judged.possible))
        label = tr("Turn {turn}: {taken}, not {best}", turn=turn + 1, taken=taken, best=best)
        text = Text(label, theme.SMALL_TEXT, face=Face.BOLD)
        return Button(f"costly_{rank}", text, str(rank), partial(self._scrub, turn + 1))

    def _draw_advice(self, canvas: Canvas, grid: Grid) -> None:
        turn, attempt = self.review.turns[self.turn], self._attempt
        judged = next(iter(self.review.judgements[self.turn :]), None)
        aimed = (shot.report.cell for shot in turn.shots if not shot.report.cause)
        cells = [cell for cell in aimed if cell in grid.board]
        if attempt:
            judged, cells = attempt.judgement, attempt.cells
        if judged:
            advice.draw_odds(canvas, grid, turn.before.chart, judged.odds, rough=judged.rough)
            for cell in judged.best if judged.fault else ():
                advice.draw_ring(canvas, grid, cell, theme.CYAN)
        for cell in cells:
            advice.draw_ring(canvas, grid, cell, theme.TEXT)


def _verdicts(*verdicts: tuple[str, str, str, Colour]) -> Block:
    """Those that have anything to say."""
    return Stack(*(_verdict(*each) for each in verdicts if each[2]), gap=theme.SMALL_GAP)


def _verdict(name: str, figure: str, text: str, tint: Colour) -> Block:
    number = heading(figure, 26, tint, "right").snug() if figure else None
    head = Beside(heading(name, 20, tint), number)
    return Panel(Stack(head, Text(text, theme.SMALL_TEXT), gap=0))
