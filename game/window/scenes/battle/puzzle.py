"""A puzzle, from its first mark until the guns have sunk what was found."""

from functools import partial

from game.play.jobs import LONG_SLICE, Job
from game.play.puzzles.sheet import Sheet
from game.play.session import Session
from game.rules.puzzles.breaches import breaches
from game.rules.puzzles.masks import Mask, stretches
from game.rules.puzzles.puzzle import SHIP, WATER, Marks
from game.rules.puzzles.reasons import Deduction, Why
from game.rules.puzzles.solving import found_ships
from game.store.settings import Speed
from game.window.board import Grid, frame, gauges, honours
from game.window.board.puzzles.pieces import draw_piece
from game.window.board.puzzles.sheet_view import SheetLook, SheetView
from game.window.board.puzzles.tally import FleetTally
from game.window.draw import Box, Canvas, Colour, Face, theme
from game.window.platform.events import Action, Device, Event, Key, Press
from game.window.platform.loop import TICKS_PER_SECOND
from game.window.scenes import Context, Scene, To, prompts
from game.window.scenes.battle.marking import Marking
from game.window.scenes.battle.view import BattleView
from game.window.widgets import Block, Button, FirstFit, Image, Panel, Row, Stack, Text, page
from game.words.language import tr
from game.words.puzzles import broken, clock, reason, supposition

_TICKS_A_SHOT = 5


class PuzzleScene(Scene):
    has_board = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session, self.sheet = session, Sheet(session)
        self.view = BattleView(context, session)
        """It takes the sheet's place once that is right."""
        self.board = SheetView(session.rules.board, SheetLook(self.sheet.puzzle, self.sheet.marks))
        self.marking = Marking(self.sheet, self.board, context.audio)
        self._hint: Job[Deduction] | None = None
        self._before_trial: Marks | None = None
        self._pressed_the_sheet = False
        self._ticks = 0
        self.board.look = self._look_now()

    @property
    def busy(self) -> bool:
        return self.session.over or bool(self._hint and not self._hint.answer)

    @property
    def grid(self) -> Grid:
        return self.board.grid

    def enter(self) -> None:
        self._pressed_the_sheet = False
        self.context.audio.music(self.session.rules.sea or "sea")

    # The screen

    def layout_state(self) -> object:
        return self.session.over, len(self.view.game.moves), self.board.look.hint

    def layout(self, room: Box) -> Block:
        mode, wide = self.session.mode, page.shape(room) is page.WindowShape.WIDE
        board = self.view.boards[0] if self.session.over else self.board
        middle = Stack(frame.message(room, self._words), board, gap=0)
        goals = honours.goal_list(mode.goals(self.view.won, self.view.game)[1:])
        fleet = FleetTally(self.sheet.puzzle.lengths, self._lengths_found)
        timer = gauges.figure(tr("Time"), self._time, 34 if wide else 22)
        if wide:
            apart = "" if goals else tr("A hint keeps this puzzle out of your times.")
            how = Text(
                f"{prompts.marking(self.context.device)} {apart}", theme.SMALL_TEXT, theme.DIM
            )
            story = Text(mode.briefing().story, theme.SMALL_TEXT, theme.DIM)
            progress: Block | None = Stack(Panel(timer, pad=6), goals)
            more = FirstFit(Stack(how, story), how, Block())
            right = frame.Column(tr("Enemy fleet"), "", Stack(fleet, more, gap=2 * theme.GAP))
        else:
            progress = goals
            right = frame.Column("", "", Row(fleet, timer.wide(64)))
        left = frame.Column(tr(mode.title), mode.briefing().subtitle, progress)
        return frame.around(room, middle, left, right, self._buttons())

    def _buttons(self) -> list[Block]:
        sheet, hint, playing = self.sheet, self.board.look.hint, not self.session.over
        label = tr("Hint")
        if self._more_to_tell:
            label = tr("And then?")
        elif hint:
            label = tr("Rub out") if hint.why is Why.MISTAKE else tr("Mark it")
        ask = Button(
            "hint", label, "H", self._ask, primary=bool(hint), enabled=playing, repeats=True
        )
        can_undo, can_redo = playing and sheet.can_undo, playing and sheet.can_redo
        undo = Button("undo", tr("Undo"), "Z", sheet.undo, enabled=can_undo, repeats=True)
        redo = Button("redo", tr("Redo"), "Y", sheet.redo, enabled=can_redo, repeats=True)
        menu = Button("menu", tr("Menu"), Action.BACK, self.leads(To.PAUSE))
        water, ship = self._pen(WATER, tr("Water"), "W"), self._pen(SHIP, tr("Ship"), "S")
        trial = Button("try", tr("Try"), "T", self._begin_a_trial, enabled=playing, repeats=True)
        if self._before_trial and playing:
            ask = Button("keep", tr("Keep"), "K", self._keep_the_trial)
            trial = Button(
                "try", tr("Take back"), "T", self._take_the_trial_back, lit=True, repeats=True
            )
        return [water, ship, undo, redo, ask, trial, menu]

    def _pen(self, mark: str, name: str, key: str) -> Button:
        def draw(canvas: Canvas, box: Box) -> None:
            edge = theme.CYAN if mark == WATER else theme.NIGHT
            draw_piece(canvas, Box.around(box.centre, 26, 26), mark, theme.STEEL, edge)

        words = Text(name, face=Face.BOLD, narrow=True, lines=1)
        label = Row(Image(draw).wide(22), words, gap=4)
        take = partial(setattr, self.marking, "pen", mark)
        return Button(f"pen_{mark}", label, key, take, lit=self.marking.pen == mark)

    def _time(self) -> tuple[str, Colour]:
        return clock(self.session.seconds), theme.TEXT

    def _lengths_found(self) -> list[int]:
        found = self.sheet.marks.ships if self.session.over else self.board.look.found
        return [ship.length for ship in stretches(found)]

    def _words(self) -> tuple[str, Colour]:
        look = self.board.look
        if self.session.over:
            return tr("The chart is right. Open fire!"), theme.AMBER
        if look.hint:
            return _stages(look.hint)[look.stage], theme.CYAN
        if self.marking.remark:
            return self.marking.remark, theme.AMBER
        if look.breaches:
            return broken(look.breaches[0]), theme.RED
        if not self.sheet.can_undo:
            return tr(
                "A number counts its line’s ship cells. Ships never touch, even at a corner."
            ), theme.TEXT
        return "", theme.TEXT

    def draw(self, canvas: Canvas) -> None:
        self.view.show()
        super().draw(canvas)

    # Playing

    def handle(self, event: Event) -> None:
        by_pad = self.context.device is Device.GAMEPAD and not self.controls.focus
        if self.session.over:
            if isinstance(event, Press | Key | Action):
                self._run_the_guns(Speed.INSTANT)
            return
        if isinstance(event, Press):
            self._pressed_the_sheet = self.board.place_at(event.at) is not None
        if by_pad and event is Action.PREVIOUS:
            self.sheet.undo()
        elif by_pad and event is Action.NEXT:
            self.sheet.redo()
        elif self.marking.stroke and isinstance(event, Key | Action):
            self.marking.finish()
        elif self.marking.stroke or not self.controls.handle(event):
            self.marking.handle(event)
        self._follow_the_marks()

    def repeat(self, event: Event) -> None:
        """Quick clicks on a cell are meant, unless the first was for the screen before."""
        if self._pressed_the_sheet and not self.session.over:
            self.handle(event)
        else:
            super().repeat(event)

    @property
    def _more_to_tell(self) -> bool:
        look = self.board.look
        return look.hint is not None and look.stage + 1 < len(_stages(look.hint))

    def _begin_a_trial(self) -> None:
        self._before_trial, self._hint = self.sheet.marks, None
        self.board.look = self.board.look._replace(hint=None, stage=0)
        self.marking.remark = tr("Marks from now on are a trial: keep them, or take them all back.")

    def _keep_the_trial(self) -> None:
        self._before_trial, self.marking.remark = None, ""

    def _take_the_trial_back(self) -> None:
        self.sheet.write(self._before_trial or self.sheet.marks)
        self._keep_the_trial()

    def _ask(self) -> None:
        if self._more_to_tell:
            self.board.look = self.board.look._replace(stage=self.board.look.stage + 1)
        elif step := self.board.look.hint:
            self.sheet.take(step)
        elif not self._hint:
            self._hint = Job(self.sheet.hint())
            self.context.audio.play("sonar")

    @property
    def _on_trial(self) -> Mask:
        marks = self.marking.marks
        sure = self._before_trial or marks
        return marks.ships & ~sure.ships | marks.water & ~sure.water

    def _look_now(self) -> SheetLook:
        puzzle, marks = self.sheet.puzzle, self.marking.marks
        found, wrong = found_ships(puzzle, marks), tuple(breaches(puzzle, marks))
        return SheetLook(puzzle, marks, found, wrong, trial=self._on_trial)

    def _follow_the_marks(self) -> None:
        """Any change to them ends a hint."""
        old = self.board.look
        if (self.marking.marks, self._on_trial) != (old.marks, old.trial):
            self.board.look, self._hint = self._look_now(), None
            if self.board.look.found & ~old.found:
                self.context.audio.play("streak")

    def work(self) -> None:
        if self._hint and not self._hint.answer and (step := self._hint.work(LONG_SLICE)):
            self.board.look, self.marking.remark = self.board.look._replace(hint=step), ""

    def update(self) -> None:
        if self.sheet.solved and not (self.session.over or self.marking.stroke):
            self.sheet.fire()
            self.view.in_view[0] = self.view.game.target(0).layout
        if not self.context.minimised:
            self._ticks += 1
        if self.session.over:
            self._run_the_guns(self.context.settings.speed)
        elif self._ticks >= TICKS_PER_SECOND and not self.marking.stroke:
            self._ticks -= TICKS_PER_SECOND
            self.session.count_a_second()

    def _run_the_guns(self, pace: int) -> None:
        playback = self.view.playback
        if pace > _TICKS_A_SHOT:
            playback.launch_own_turns()
        elif self._ticks % (_TICKS_A_SHOT // pace) == 0:
            playback.launch_next()
        playback.update(pace)
        if playback.caught_up and (not playback.busy or pace > _TICKS_A_SHOT):
            self.go(To.RESULT)


def _stages(hint: Deduction) -> list[str]:
    if not hint.breach:
        return [reason(hint)]
    begins, ends = supposition(hint, "?")
    return [begins, *map(reason, hint.chain), ends]
