"""The battle. The rules answer at once, and the screen catches up."""

from functools import partial

from game.play.session import Session
from game.rules import Chart
from game.rules.game import Shot
from game.rules.weapons import WEAPONS_BY_ID, Weapon
from game.window.board import SHOWS, Grid
from game.window.board.advice import Advice
from game.window.draw import Canvas, theme
from game.window.platform.events import Event, Key
from game.window.platform.loop import TICKS_PER_SECOND
from game.window.scenes import Context, Scene
from game.window.scenes.battle import aiming_view
from game.window.scenes.battle.aiming import Aiming, Reply
from game.window.scenes.battle.duel_view import battle_view
from game.window.scenes.routes import To, ToResult
from game.window.widgets import Action, Button, buttons
from game.words import phrases

_ASSISTED = "This game is now assisted."


class FiringScene(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.view = battle_view(context, session)
        self.game, self.playback = self.view.game, self.view.playback
        self.aiming = Aiming(session, self.view.boards)
        self._advice = Advice()
        actions = self._actions()
        self._field_box, *boxes = self.view.button_boxes(1 + len(actions))
        self.offer(buttons(boxes, actions), menu=False)
        resumed = self.game.sides[0].shots and "Welcome back. The game goes on from here."
        self.playback.say(session.shooter, resumed or session.kind.briefing(session.played()))
        if self._own_target and not self.game.moves:  # a resumed game may be a friend's
            self._toggle_ships()
        self._refresh_buttons()

    def _actions(self) -> list[Action]:
        """Keys here are never letters or digits, where those would start a typed target."""
        kind, rules, actions = self.session.kind, self.game.rules, []
        if rules.salvo:
            actions.append(Action("fire", "Fire", "Enter", self.aiming.order_salvo))
            actions.append(Action("undo", "Undo", "Del", self.aiming.undo))
        for weapon in kind.weapons:
            actions.append(Action(weapon.id, "", SHOWS[weapon].key, partial(self._arm, weapon)))
        if kind.hints:
            actions.append(Action("hint", "Hint", "?", self._ask_hint))
            actions.append(Action("odds", "Odds", "%", self._toggle_odds))
        if self._own_target:
            actions.append(Action("ships", "", "H", self._toggle_ships))
        if not rules.has_winner:
            actions.append(Action("finish", "Finish", "*", self.session.stop))
        return [*actions, Action("menu", "Menu", "Esc", self.leads(To.PAUSE))]

    @property
    def _own_target(self) -> bool:
        """Did the player place the fleet that they shoot at?"""
        return self.session.kind.players_place and len(self.session.seats) == 1

    @property
    def grid(self) -> Grid:
        return self.aiming.board.grid

    @property
    def _chart(self) -> Chart:
        """As it is on screen."""
        return self.view.boards[0].side.chart

    @property
    def _computer_thinks(self) -> bool:
        return self.session.waiting and not self.session.remote

    @property
    def busy(self) -> bool:
        return self.playback.busy or self._computer_thinks or self._advice.busy(self._chart)

    def enter(self) -> None:
        self.context.audio.music("sea")

    def handle(self, event: Event) -> None:
        typed = event == Key("Enter") and self.aiming.typed
        if typed or not self.controls.handle(event):
            self._show(self.aiming.handle(event))
        self._play()
        self._refresh_buttons()

    def _play(self) -> None:
        while move := self.aiming.next_move():
            self._show(self.session.play(move))
        self.playback.launch_own_turns()

    def _show(self, reply: Reply) -> None:
        if isinstance(reply, Shot):
            self.playback.show_free_shot(reply)
        elif reply:
            if reply.sound:
                self.context.audio.play(reply.sound)
            if reply.text:
                self.playback.say(self.session.shooter, reply.text, reply.colour)

    def _arm(self, weapon: Weapon) -> None:
        self._show(self.aiming.arm(weapon))

    def _toggle_ships(self) -> None:
        board = self.view.boards[0]
        board.ships = () if board.ships else self.game.target(0).layout

    def _ask_hint(self) -> None:
        self.session.assist()
        self._advice.ask_hint(self._chart)

    def _toggle_odds(self) -> None:
        self.session.assist()
        self._advice.odds_shown = not self._advice.odds_shown
        if self._advice.odds_shown:
            self.playback.say(0, f"Chances, in per cent. {_ASSISTED}", theme.CYAN)

    def _refresh_buttons(self) -> None:
        aiming = self.aiming
        for button in self.controls.widgets:
            match button:
                case Button("odds"):
                    button.lit = self._advice.odds_shown
                case Button("ships"):
                    button.label = "Hide ships" if self.view.boards[0].ships else "Show ships"
                case Button("undo"):
                    button.enabled = bool(aiming.marks)
                case Button("fire"):
                    aimed, due = len(aiming.marks), self.game.shots_due
                    known = self.playback.caught_up and not self.session.waiting
                    button.label = f"Aim {aimed}/{due}" if known and aimed < due else "Fire"
                    button.primary = button.enabled = aiming.salvo_ready
                case Button(id) if weapon := WEAPONS_BY_ID.get(id):
                    held = self.game.sides[self.session.shooter].arsenal.count(weapon)
                    button.label = f"{phrases.WEAPON_NAMES[weapon]} ×{held}"
                    button.enabled, button.lit = held > 0, aiming.weapon is weapon

    def work(self) -> None:
        if self._computer_thinks:
            self.session.poll()
        elif hint := self._advice.work(self._chart):
            name = self.grid.notation.name(hint, self.grid.board)
            self.playback.say(0, f"Try {name}. {_ASSISTED}", theme.CYAN)
            self.aiming.aim = hint
        self._play()

    def update(self) -> None:
        self.playback.update(self.context.settings.speed)
        self._refresh_buttons()
        if self.playback.tense and self.context.ticks % TICKS_PER_SECOND == 0:
            self.context.audio.play("pulse")
        if self.game.over and not self.playback.busy:
            self.go(To.BACK, ToResult(self.view.boards))

    def draw(self, canvas: Canvas, blend: float) -> None:
        aiming, context = self.aiming, self.context
        state = self.controls.state, aiming.aim, aiming.typed, aiming.salvo_ready
        self.view.draw_under(canvas, blend, aiming.aim, self._draw_column, state)
        frame = 0 if context.settings.reduced_motion else context.ambient_frame
        self._advice.draw(canvas, self.grid, self._chart, aiming.aim, frame)
        self.view.draw_score(canvas, self._field_box.y - theme.GAP)
        aiming_view.draw_marks(canvas, aiming)
        self.view.draw_over(canvas, blend, aiming.aim)

    def _draw_column(self, canvas: Canvas) -> None:
        self.view.draw_gauges(canvas, self._field_box.y - theme.GAP)
        aiming_view.draw_field(canvas, self._field_box, self.aiming)
        self.controls.draw(canvas)
