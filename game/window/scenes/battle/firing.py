"""The battle. The rules answer at once, and the screen catches up."""

from collections.abc import Iterator

from game.play.jobs import LONG_SLICE
from game.play.mode import Tip
from game.play.session import Session
from game.rules import Cell, Chart
from game.rules.game import Shot
from game.rules.guns import to_cover
from game.rules.moves import Cover, Volley
from game.rules.position import Position
from game.rules.refusals import IllegalMove, Reason
from game.rules.weapons import Weapon
from game.window.board import Grid
from game.window.board.advice import Advice, draw_lit
from game.window.draw import Box, Canvas, Colour, theme
from game.window.platform.events import Action, Event, Key, Press
from game.window.platform.loop import TICKS_PER_SECOND
from game.window.scenes import Context, Scene, prompts
from game.window.scenes.battle import (
    abilities,
    aiming_view,
    announcements,
    gun_panels,
    marks,
    panels,
)
from game.window.scenes.battle.aiming import Aiming, Remark, Reply
from game.window.scenes.battle.arrangement import arranged
from game.window.scenes.battle.moment import Moments
from game.window.scenes.battle.view import BattleView
from game.window.scenes.routes import To
from game.window.widgets import Block, Button, Stack, Wrap, page
from game.words import gunfire
from game.words.language import tr
from game.words.refusals import explain

_SHOTS_TO_LEARN = 3


class FiringScene(Scene):
    has_board = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self.session = session
        self.view = BattleView(context, session)
        self.game, self.playback = self.view.game, self.view.playback
        self.aiming = Aiming(self.playback)
        self._advice = Advice()
        self._tip: Tip | None = None
        self._tip_for: Position | None = None
        enemy = session.rules.force(1)
        boss = enemy.boss and not self.game.sides[0].shots and (enemy.body or enemy.commander)
        moments = [announcements.entrance(boss)] if boss else []
        self._moments = Moments(moments, context.audio, context.settings.reduced_motion)
        self.playback.say(session.shooter, self._greeting())
        self._told_to_wait = session.online and self.game.turn and not self.game.sides[0].shots
        if session.rules.has_guns and not self.game.sides[0].shots:
            self.playback.say(1, gunfire.sightings(self.game), theme.AMBER)
        if session.rules.drill and not self.game.moves:  # a resumed game may be a friend's
            self._toggle_ships()

    @property
    def _sent(self) -> tuple[Cell, ...]:
        """Where the player has fired, while a friend has yet to answer."""
        move = self.session.opponent.contact.in_flight
        return () if not move else move.cells if isinstance(move, Volley) else (move.cell,)

    def _about_what_is_sent(self) -> str:
        names = (self.aiming.notation.name(cell, self.session.rules.board) for cell in self._sent)
        return tr("On its way to {cells}.", cells=", ".join(names))

    def _greeting(self) -> str:
        if self._sent:
            return self._about_what_is_sent()
        if self.game.sides[0].shots:
            return tr("Welcome back. The game goes on from here.")
        if self.session.opponent.studied:
            return tr("The admiral has studied your habits.")
        return self.session.mode.briefing(self.session.played()).opening

    @property
    def grid(self) -> Grid:
        return self.aiming.board.grid

    @property
    def _chart(self) -> Chart:
        """As it is on screen."""
        return self.playback.position.sides[0].chart

    @property
    def _computer_thinks(self) -> bool:
        return self.session.waiting and not self.session.online

    @property
    def busy(self) -> bool:
        showing = self.playback.busy or self._moments.showing
        reckoning = bool(self.view.par and not self.view.par.answer)
        return showing or reckoning or self._computer_thinks or self._advice.busy(self._chart)

    def enter(self) -> None:
        self.context.audio.music(self.playback.music)

    # The screen

    def layout_state(self) -> object:
        salvo = self.game.rules.several_shots and (
            self._fire_label(),
            self.aiming.salvo_ready,
            not self.aiming.marks,
        )
        side = self.playback.position.sides[self._buttons_for]
        weapons = self._buttons_for, side.force.abilities and side.charge, self.aiming.weapon
        if self.game.rules.has_guns:
            return (
                self.view.layout_state(),
                self.playback.position,
                self.aiming.weapon,
                self.view.goals(),
            )
        by_hand = self.session.opponent.contact.stuck
        return self.view.layout_state(), weapons, salvo, self.view.goals(), by_hand

    @property
    def _buttons_for(self) -> int:
        """At a shared screen the true turn would tell of a mine before it is struck."""
        if not self.session.shared:
            return 0
        return self.game.turn if self.playback.caught_up else self.playback.turn

    def layout(self, room: Box) -> Block:
        roomy = page.shape(room) is page.WindowShape.WIDE
        if self.game.rules.has_guns:
            pinned = self._orders(roomy, page.is_phone(room))
        else:
            pinned = self._turn_and_buttons(roomy, page.is_phone(room))
        info = panels.standing(self.view, roomy)
        return arranged(self.view, room, info, [pinned], self._asked, self._hint)

    def _hint(self) -> tuple[str, Colour]:
        """A rule that is about to matter; or how to fire, until the player has found out."""
        own, rival = self.playback.position.sides[0], self.playback.position.sides[-1]
        phases = rival.force.body.phases if rival.force.body else ()
        if own.reloading:
            return explain(IllegalMove(Reason.ONCE_A_TURN)), theme.DIM
        if any(phase.cut == len(own.sunk) + 1 for phase in phases):
            return tr("When the next limb is cut, it attacks within two turns."), theme.AMBER
        if self.aiming.side.shots >= _SHOTS_TO_LEARN:
            return "", theme.DIM
        if self.game.shots_due > 1:
            return tr("Mark your cells, then press Fire."), theme.DIM
        example = self.aiming.notation.example_on(self.grid.board)
        return prompts.firing(self.context.device, example), theme.DIM

    def _weapons(self, named: bool) -> list[Button]:
        player = self._buttons_for
        options, charge = self.playback.options(player), self.playback.position.sides[player].charge
        return abilities.buttons(options, charge, self.aiming.weapon, self._arm, named)

    def _turn_and_buttons(self, roomy: bool, on_a_phone: bool) -> Block:
        weapons, buttons = self._weapons(named=True), self._buttons()
        if on_a_phone and self.game.rules.has_commanders:  # so that the player's board is in view
            weapons, buttons = [], [*self._weapons(named=False), *buttons]
        return Stack(
            panels.whose_turn(self.view, roomy) if len(self.view.boards) > 1 else None,
            Wrap(*weapons, across=1 if roomy else 4, gap=4) if weapons else None,
            Wrap(*buttons, across=3 if roomy else 7, gap=4),
            gap=4,
        )

    def _orders(self, roomy: bool, on_a_phone: bool) -> Block:
        def others(named: bool) -> list[Button]:
            return [*self._weapons(named), *self._buttons()]

        return gun_panels.orders(self.playback, self._cover, others, roomy, on_a_phone)

    def _asked(self) -> tuple[str, Colour]:
        """What is being typed, or pointed at. The latest shot has its own message."""
        aiming, board = self.aiming, self.grid.board
        if aiming.typed:
            return tr("Fire at {cell} with Enter.", cell=f"{aiming.typed}_"), theme.AMBER
        pointed = aiming.aim if aiming.tapped or aiming.aim != aiming.side.latest else None
        about = marks.about(aiming.side, pointed) if pointed else ""
        if aiming.tapped and aiming.side.chart.is_open(aiming.tapped):
            again = tr("Tap {cell} again to fire.", cell=aiming.notation.name(aiming.tapped, board))
            return f"{about} {again}".strip(), theme.AMBER
        if self.view.endangered and not self.session.waiting and self.playback.caught_up:
            return gun_panels.warning(self.playback), theme.RED
        return about, theme.CYAN

    def _buttons(self) -> list[Button]:
        """Keys here are never letters or digits, where those would start a typed target."""
        rules, aiming, buttons = self.game.rules, self.aiming, []
        if rules.several_shots:
            label, ready = self._fire_label(), aiming.salvo_ready
            buttons += [
                Button(
                    "fire", label, Action.ACCEPT, aiming.order_salvo, primary=True, enabled=ready
                ),
                Button("undo", tr("Undo"), Action.DELETE, aiming.undo, enabled=bool(aiming.marks)),
            ]
        if self.session.mode.hints:
            buttons.append(Button("hint", tr("Hint"), "?", self._ask_hint))
            buttons.append(
                Button("odds", tr("Odds"), "%", self._toggle_odds, lit=self._advice.odds_shown)
            )
        if rules.drill:
            label = tr("Hide ships") if self.view.in_view[0] else tr("Show ships")
            buttons.append(Button("ships", label, "H", self._toggle_ships))
            buttons.append(Button("finish", tr("Finish"), "*", self.session.stop))
        if self.session.online:
            buttons.append(panels.to_the_friend(self, self.session.opponent.contact))
        return [*buttons, Button("menu", tr("Menu"), Action.BACK, self.leads(To.PAUSE))]

    def _fire_label(self) -> str:
        aimed, due = len(self.aiming.marks), self.game.shots_due
        known = self.playback.caught_up and not self.session.waiting
        return (
            tr("Aim {aimed}/{due}", aimed=aimed, due=due) if known and aimed < due else tr("Fire")
        )

    def draw(self, canvas: Canvas) -> None:
        self.view.show(self.aiming.aim, self._draw_aids, self._advice.odds_shown)
        super().draw(canvas)
        self.view.draw_overhead(canvas)
        self._moments.draw(canvas, self.view.stage)

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        for rehearsal in self.playback.rehearsals:
            for _ in rehearsal.steps(canvas):
                yield
                yield from canvas.cache.make_wanted()

    def _draw_aids(self, canvas: Canvas, grid: Grid) -> None:
        frame = 0 if self.context.settings.reduced_motion else canvas.ambient_frame
        self._advice.draw(canvas, grid, self._chart, self.aiming.aim, frame)
        if self._tip and self._tip_for is self.playback.position and not self.aiming.weapon:
            draw_lit(canvas, grid, self._tip.cells, frame)
        aiming_view.draw_sent(canvas, grid, self._sent)
        aiming_view.draw_marks(canvas, self.aiming)

    # Playing

    def handle(self, event: Event) -> None:
        self._moments.skip_for(event)
        digit = isinstance(event, Key) and event.name.isdigit()  # also the keys of abilities
        typed = (event is Action.ACCEPT or digit) and self.aiming.typed
        if (typed or not self.controls.handle(event)) and self._reaches_a_board(event):
            self._show(self.aiming.handle(event))
        self._play()

    def _reaches_a_board(self, event: Event) -> bool:
        if not isinstance(event, Press):
            return True
        return any(self.controls.map.shows(board, event.at) for board in self.view.boards)

    def repeat(self, event: Event) -> None:
        """The tap that fires may come as quickly as the player likes."""
        tapped = self.aiming.tapped
        if isinstance(event, Press) and tapped and self.grid.cell_at(event.at) == tapped:
            self.handle(event)
        else:
            super().repeat(event)

    def _play(self) -> None:
        while move := self.aiming.next_move():
            self._show(self.session.play(move))
            if self._sent:
                self.playback.say(0, self._about_what_is_sent(), theme.CYAN)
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
        self._show(self.aiming.arm(weapon, self.context.device))

    def _cover(self) -> None:
        chosen = self.playback.chosen_gun
        cover = Cover(chosen if to_cover(self.game.threats, chosen) else None)
        try:
            self.game.check(cover)
        except IllegalMove as reason:
            self._show(Remark(explain(reason), theme.AMBER, "knock"))
        else:
            self.session.play(cover)

    def _advise(self) -> None:
        """Once for each position, and only when the screen has caught up with it."""
        playback = self.playback
        settled = playback.caught_up and playback.position.sides == self.game.position.sides
        if playback.position is not self._tip_for and settled and not self.session.waiting:
            old, self._tip_for = self._tip, playback.position
            self._tip = None if self.game.over else self.session.mode.tip(self.game, self.view.won)
            if self._tip and (not old or old.words != self._tip.words):
                playback.say(0, self._tip.words, theme.CYAN)
            elif old and not self._tip and playback.messages[0][0] == old.words:
                playback.say(0, "")

    def _toggle_ships(self) -> None:
        self.view.in_view[0] = () if self.view.in_view[0] else self.game.target(0).layout

    def _ask_hint(self) -> None:
        self.session.assist()
        self._advice.ask_hint(self._chart)

    def _toggle_odds(self) -> None:
        self.session.assist()
        self._advice.odds_shown = not self._advice.odds_shown
        if self._advice.odds_shown:
            self.playback.say(0, tr("Chances, in per cent. This game is now assisted."), theme.CYAN)

    def work(self) -> None:
        if self._computer_thinks and not self._moments.showing:
            self.session.poll()
        elif hint := self._advice.work(self._chart):
            name = self.aiming.notation.name(hint, self.grid.board)
            self.playback.say(
                0, tr("Try {cell}. This game is now assisted.", cell=name), theme.CYAN
            )
            self.aiming.aim, self.aiming.tapped = hint, None
        elif self.view.par and not self.playback.busy:
            self.view.par.work(LONG_SLICE / 2)
        self._play()

    def update(self) -> None:
        self.playback.update(self.context.settings.speed)
        while self.playback.phases:
            self._moments.add(
                announcements.phase(self.session.character, self.playback.phases.pop(0))
            )
        self._moments.update(self.context.settings.speed)
        self._advise()
        if self._told_to_wait and self.playback.caught_up and not self.session.waiting:
            self._told_to_wait = False
            self.playback.say(0, self.session.mode.briefing().opening)
        if self.context.ticks % TICKS_PER_SECOND == 0:
            self.context.audio.music(self.playback.music)
            if self.playback.tense:
                self.context.audio.play("pulse")
        if self.game.over and not self.playback.busy:
            self.go(To.RESULT)
