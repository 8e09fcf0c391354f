"""The battle. The rules answer at once, and the screen catches up."""

from functools import partial

from game.play import phrases
from game.play.session import Session
from game.rules.chart import Chart
from game.window.board.advice import Advice
from game.window.board.grid import Grid
from game.window.board.weapon_effects import SHOWS
from game.window.draw import Canvas, theme
from game.window.platform.events import Event, Key
from game.window.platform.loop import TICKS_PER_SECOND
from game.window.scenes.battle.aiming import Aiming
from game.window.scenes.battle.duel import DuelScreen
from game.window.scenes.battle.screen import SceneParts
from game.window.scenes.battle.solo import SoloScreen
from game.window.scenes.routes import To, ToResult
from game.window.scenes.scene import Context, Scene
from game.window.widgets import Action, buttons

_ASSISTED = "This game is now assisted."


class FiringScene(Scene):
    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.screen = (SoloScreen if session.mode.players == 1 else DuelScreen)(context, session)
        self.game = self.screen.game
        self.aiming = Aiming(session, self.screen, context.audio)
        self.screen.messages[session.shooter] = self._greeting(), theme.TEXT
        self._advice = Advice()
        actions = self._actions()
        self._field_box, *boxes = self.screen.button_boxes(1 + len(actions))
        self._buttons = {button.id: button for button in buttons(boxes, actions)}
        self.offer(list(self._buttons.values()), menu=False)
        if session.mode.drill:  # a resumed game may be a friend's, so its ships start hidden
            self._show_ships(not self.game.moves)
        self._refresh_buttons()

    def _actions(self) -> list[Action]:
        """Keys here are never letters or digits, where those would start a typed target."""
        mode = self.game.mode
        actions: list[Action] = []
        if mode.salvo:
            actions += [
                Action("fire", "Fire", "Enter", self.aiming.fire_salvo),
                Action("undo", "Undo", "Del", self.aiming.undo),
            ]
        for weapon, show in SHOWS.items() if mode.wave else ():
            actions.append(
                Action(weapon.word, weapon.name, show.key, partial(self.aiming.arm, weapon))
            )
        if mode.hints:
            actions += [
                Action("hint", "Hint", "?", self._ask_hint),
                Action("odds", "Odds", "%", self._toggle_odds),
            ]
        if mode.drill:
            actions += [
                Action("ships", "Hide ships", "H", self._toggle_ships),
                Action("finish", "Finish", "*", self.session.stop),
            ]
        return [*actions, Action("menu", "Menu", "Esc", self.leads(To.PAUSE))]

    def _greeting(self) -> str:
        mode = self.game.mode
        if self.game.standing.shots:
            return "Welcome back. The game goes on from here."
        if not self.session.counts:
            return "Another try at today's challenge. Only the first one counts."
        if mode.day:
            return "Today's hunt: only your first try counts. Click a cell to fire."
        if mode.wave:
            bounty = phrases.count(mode.bounty, "torpedo", "torpedoes")
            return f"Wave {mode.wave}. Sink every ship; each one earns {bounty}."
        if mode.torpedoes:
            ships = phrases.count(len(mode.fleet), "ship")
            return f"Welcome, Captain. {ships} lie hidden. Click a cell to fire."
        if mode.drill:
            return "Open fire: click a cell. Every shot counts."
        if self.session.studied:
            return "The admiral has studied your habits."
        seats, first = self.session.seats, self.session.record.first
        how = "mark a cell for each ship, and Fire" if mode.salvo else "click, or use the arrows"
        if seats[first].here:
            return f"Open fire: {how}."
        return f"{phrases.called(seats, first, 12)} starts. Then {how}."

    @property
    def grid(self) -> Grid:
        return self.aiming.grid

    @property
    def busy(self) -> bool:
        return self.screen.busy or self.session.thinking or self._advice.busy(self._chart)

    def enter(self) -> None:
        self.context.audio.music("sea")

    def handle(self, event: Event) -> None:
        typed = event == Key("Enter") and self.aiming.field.text
        if typed or not self.controls.handle(event):
            self.aiming.handle(event)
        self._refresh_buttons()

    def _toggle_ships(self) -> None:
        self._show_ships(not self.screen.views[0].ships)

    def _show_ships(self, shown: bool) -> None:
        self.screen.views[0].ships = self.game.ocean.layout if shown else ()
        self._buttons["ships"].label = "Hide ships" if shown else "Show ships"

    @property
    def _chart(self) -> Chart:
        return self.screen.views[0].standing.chart

    def _ask_hint(self) -> None:
        self.session.assist()
        self._advice.ask_hint(self._chart)

    def _toggle_odds(self) -> None:
        self.session.assist()
        self._advice.odds_shown = not self._advice.odds_shown
        if self._advice.odds_shown:
            self.screen.messages[0] = f"Chances, in per cent. {_ASSISTED}", theme.CYAN

    def _refresh_buttons(self) -> None:
        if odds := self._buttons.get("odds"):
            odds.lit = self._advice.odds_shown
        for weapon in SHOWS:
            if button := self._buttons.get(weapon.word):
                held = self.game.arsenal.count(weapon)
                button.label = f"{weapon.name} ×{held}"
                button.enabled, button.lit = held > 0, self.aiming.weapon is weapon
        if fire := self._buttons.get("fire"):
            aimed, due = len(self.aiming.locked), self.game.shots_due
            fire.primary = fire.enabled = self.aiming.salvo_ready
            known = self.screen.caught_up and not self.session.waiting
            fire.label = f"Aim {aimed}/{due}" if known and aimed < due else "Fire"
            self._buttons["undo"].enabled = aimed > 0

    def work(self) -> None:
        if self.session.waiting:
            self.session.work()
        elif hint := self._advice.work(self._chart):
            name = self.game.mode.notation.name(hint, self.game.mode.board)
            self.screen.messages[0] = f"Try {name}. {_ASSISTED}", theme.CYAN
            self.aiming.aim = hint
        self.aiming.pass_on_news()
        self.aiming.release()

    def update(self) -> None:
        self.screen.update()
        self._refresh_buttons()
        if self.screen.tense and self.context.ticks % TICKS_PER_SECOND == 0:
            self.context.audio.play("pulse")
        if self.game.outcome and not self.screen.busy:
            self.go(To.BACK, ToResult(self.screen.views))

    def draw(self, canvas: Canvas, blend: float) -> None:
        aiming = self.aiming
        state = self.controls.state, aiming.aim, aiming.field.text, aiming.salvo_ready
        parts = SceneParts(self._draw_live, self._draw_column, state)
        self.screen.draw(canvas, blend, aiming.aim, parts)

    def _draw_column(self, canvas: Canvas) -> None:
        self.screen.draw_gauges(canvas, self._field_box.y - theme.GAP)
        self.aiming.draw_field(canvas, self._field_box)
        self.controls.draw(canvas)

    def _draw_live(self, canvas: Canvas) -> None:
        frame = 0 if self.context.settings.reduced_motion else self.context.ambient_frame
        self._advice.draw(canvas, self.grid, self._chart, self.aiming.aim, frame)
        self.screen.draw_score(canvas, self._field_box.y - theme.GAP)
        self.aiming.draw(canvas)
