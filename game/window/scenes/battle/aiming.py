"""From pointer and keys to shots: the aim, a typed target, and targets that must wait."""

from game.play.session import Session
from game.rules.board import Cell
from game.rules.game import IllegalMove
from game.rules.notation import MalformedTarget
from game.rules.weapons import Weapon
from game.window.board.grid import Grid
from game.window.board.weapon_effects import SHOWS
from game.window.draw import Canvas, art, theme
from game.window.geometry import Box
from game.window.platform.audio import Audio
from game.window.platform.events import ARROWS, Event, Key, Move, Press, RightClick, Wheel
from game.window.scenes.battle.screen import BattleScreen
from game.window.scenes.battle.target_field import TargetField


class Aiming:
    def __init__(self, session: Session, screen: BattleScreen, audio: Audio) -> None:
        self._session = session
        self._screen = screen
        self._game = screen.game
        self._audio = audio
        self.field = TargetField(session.mode.notation)
        self.aim: Cell | None = None
        self.locked: list[Cell] = []
        """Targets chosen but not yet fired at: part of a salvo, or clicks made out of turn."""
        self.weapon: Weapon | None = None
        """What the next click sends, if not a torpedo."""
        self._across = True

    @property
    def grid(self) -> Grid:
        return self._screen.views[self._session.shooter].grid

    @property
    def salvo_ready(self) -> bool:
        idle = self._session.waiting or self._session.over
        return not idle and len(self.locked) == self._game.shots_due

    def handle(self, event: Event) -> None:
        grid = self.grid
        match event:
            case Move(at):
                self._aim_at(grid.cell_at(at))
            case Press(at) if cell := grid.cell_at(at):
                self.aim, self.field.text = cell, ""
                self._choose(cell)
            case Press(at) if any(view.grid.cell_at(at) for view in self._screen.views):
                self._refuse("This is the ocean to fire at.")
            case RightClick() | Wheel() | Key("R") if self.weapon:
                self.turn_weapon()
            case Key(name) if name in ARROWS:
                self.field.text = ""
                latest = self._screen.views[self._session.shooter].latest
                self._aim_at(grid.stepped(self.aim or latest, ARROWS[name]))
            case Key("Backspace") if not self.field.text:
                self.undo()
            case Key() if self.field.take(event):
                self._aim_at(self._typed_on_board())
            case Key("Enter") if self.field.text:
                self._choose_typed()
            case Key("Enter") if self._game.mode.salvo and self.salvo_ready:
                self.fire_salvo()
            case Key("Enter" | "Space") if self.aim:
                self._choose(self.aim)
            case Key("Enter" | "Space"):
                self._aim_at(grid.stepped(None, (0, 0)))

    def _aim_at(self, cell: Cell | None) -> None:
        if cell and cell != self.aim:
            self._audio.play("tick")
        self.aim = cell

    def _parse(self) -> Cell:
        return self._game.mode.notation.parse(self.field.text, self._game.mode.board)

    def _typed_on_board(self) -> Cell | None:
        try:
            return cell if (cell := self._parse()) in self.grid.board else None
        except MalformedTarget:
            return None

    def _choose_typed(self) -> None:
        try:
            self._choose(self._parse())
        except MalformedTarget as error:
            self._refuse(str(error))
        self.field.text = ""

    def _say(self, text: str, colour: theme.Colour = theme.TEXT) -> None:
        self._screen.messages[self._session.shooter] = text, colour

    def _refuse(self, reason: str) -> None:
        self._say(reason, theme.AMBER)
        self._audio.play("knock")

    def _choose(self, cell: Cell) -> None:
        game = self._game
        if game.outcome:
            return
        if self.weapon:
            self._use(self.weapon, cell)
        elif game.torpedoes_left == 0:
            self._refuse("Out of torpedoes. Choose a weapon.")
        elif free := game.free_shot(self._session.shooter, cell):
            # Water marked by a sinking that has yet to land must not give that sinking away.
            shown = self._screen.views[free.player].standing.chart
            if not (game.mode.marks_water and shown.is_open(cell)):
                self._screen.act_out([free])
        elif cell in self.locked:
            # The computer answers so soon that this can only be a double click.
            if game.mode.salvo or self._session.remote:
                self.locked.remove(cell)
                self._say("That mark is taken back.")
        elif game.mode.salvo and self.salvo_ready:
            self._refuse("Every shot is aimed. Press Fire, or undo one.")
        else:
            self.locked.append(cell)
            if game.mode.salvo and game.shots_due > 1:
                self._audio.play("rotate")
                self._say("All aimed. Press Fire." if self.salvo_ready else "Mark another cell.")
            elif self._session.remote and self._session.waiting:
                self._say("Kept for your turn. Choose it again to cancel.")
        self.release()

    def arm(self, weapon: Weapon) -> None:
        """Choosing the weapon in hand puts it away again, or first turns it."""
        if weapon is self.weapon and weapon.turns and self._across:
            self.turn_weapon()
            return
        self.weapon, self._across = None if weapon is self.weapon else weapon, True
        turning = " R or right click turns it." * weapon.turns
        self._say(weapon.summary + turning if self.weapon else "Back to torpedoes.", theme.CYAN)

    def turn_weapon(self) -> None:
        self._across = not self._across
        self._audio.play("rotate")

    def _use(self, weapon: Weapon, cell: Cell) -> None:
        try:
            self._session.use(weapon, cell, self._across)
        except IllegalMove as reason:
            self._refuse(f"{str(reason).capitalize()}.")
        else:
            self.weapon = None
            self.pass_on_news()

    def undo(self) -> None:
        del self.locked[-1:]

    def fire_salvo(self) -> None:
        if self.salvo_ready:
            cells, self.locked = self.locked, []
            self._fire(*cells)

    def release(self) -> None:
        """Fire what may be fired now. A salvo of more than one waits for the order."""
        while self.locked and not (self._session.waiting or self._game.outcome):
            if self._game.mode.salvo:
                del self.locked[self._game.shots_due :]  # a ship sank while they were aimed
            if self._game.shots_due > 1:
                break
            self._fire(self.locked.pop(0))

    def _fire(self, *cells: Cell) -> None:
        self._session.fire(*cells)
        if self._session.shared:  # hit or miss, or the reticle would tell which
            self.aim = None
        self.pass_on_news()

    def pass_on_news(self) -> None:
        for shots in self._session.news():
            self._screen.act_out(shots)

    def draw(self, canvas: Canvas) -> None:
        grid = self.grid
        if self.weapon and self.aim:
            chart = self._screen.views[0].standing.chart
            if self.weapon.turns:  # show where it comes in
                entry = Cell(self.aim.row, 0) if self._across else Cell(0, self.aim.col)
                angle = 0 if self._across else -90
                icon = SHOWS[self.weapon].icon
                canvas.sprite("weapons", icon, grid.centre(entry), grid.cell, angle=angle)
            for cell in self.weapon.footprint(chart, self.aim, self._across):
                canvas.panel(
                    grid.square(cell).inset(2, 2), theme.faded(theme.CYAN, 110), theme.CYAN
                )
        for number, cell in enumerate(self.locked, start=1):
            canvas.panel(grid.square(cell).inset(2, 2), theme.faded(theme.AMBER, 90), theme.AMBER)
            if grid.cell < 24:
                canvas.sprite("marks", art.RETICLE, grid.centre(cell), grid.cell)
            else:
                canvas.outlined_text(
                    str(number),
                    Box.around(grid.square(cell).strip(2, 24).centre, 40, 18),
                    theme.AMBER,
                )

    def draw_field(self, canvas: Canvas, field_box: Box) -> None:
        mode = self._game.mode
        aimed = (
            mode.notation.name(self.aim, mode.board) if self.aim and not self.salvo_ready else ""
        )
        self.field.draw(canvas, field_box, aimed)
