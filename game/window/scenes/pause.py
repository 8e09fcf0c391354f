"""What opens over another screen: the menu behind Esc, and a question before a final step."""

from game.play.session import Session
from game.window.draw import Box, Canvas, Face, theme
from game.window.scenes import Context, Scene, career_tabs
from game.window.scenes.routes import To, ToConfirm, ToHelp, stop_waiting
from game.window.widgets import Action, buttons


class PauseScene(Scene):
    overlay = True

    def __init__(self, context: Context, session: Session) -> None:
        super().__init__(context)
        self._saved = bool(session.slot.id and context.store.keeps)
        actions = [Action("resume", "Resume", "Esc", self.leads(To.BACK))]
        if session.kind.may_restart(session.counts):
            actions.append(Action("again", "New game", "N", self.leads(To.ANOTHER_GAME)))
        if session.game and session.remote and not session.remote.connected:
            stop = stop_waiting(session)
            actions.append(Action("stop", stop.deed, "W", self.leads(To.BACK, stop)))
        if session.game and len(session.seats) > 1:
            loser = session.seats[session.shooter].name if session.shared else "you"
            resign = ToConfirm("Resign", f"This will count as a loss for {loser}.", session.resign)
            actions.append(Action("resign", resign.deed, "R", self.leads(To.BACK, resign)))
        topic = career_tabs.find(session.kind.id)[0]
        actions += [
            Action("help", "How to play", "H", self.leads(ToHelp(topic))),
            Action("settings", "Settings", "S", self.leads(To.SETTINGS)),
            Action("title", "Title screen", "T", self.leads(To.TITLE)),
            Action("quit", "Quit", "Q", self.leads(To.QUIT)),
        ]
        self._panel = Box.around(theme.SCREEN.centre, 360, 146 + 54 * len(actions))
        boxes = self._panel.inset(30, 0).strip(100, 54 * len(actions) - 10).rows(len(actions), 10)
        self.offer(buttons(boxes, actions, primary=True))

    def draw(self, canvas: Canvas, blend: float) -> None:
        panel = self._panel
        canvas.panel(panel, theme.PANEL, theme.LINE)
        canvas.text("PAUSED", panel.strip(30, 52), 42, align="centre", face=Face.TITLE)
        if self._saved:
            note = "Saved as you play, and kept in Career."
            canvas.text(note, panel.strip(panel.h - 46, 32), 15, theme.DIM, "centre")
        self.controls.draw(canvas)


class ConfirmScene(Scene):
    overlay = True

    def __init__(self, context: Context, question: ToConfirm) -> None:
        super().__init__(context)
        self._question = question
        self._panel = Box.around(theme.SCREEN.centre, 620, 270)
        self._inner = inner = self._panel.inset(36, 30)
        no = Action("cancel", "Cancel", "Esc", self.leads(To.BACK))
        yes = Action("yes", question.deed, "Y", self._do)
        self.offer(buttons(inner.strip(inner.h - 52, 52).columns(2, 16), [no, yes], primary=True))

    def _do(self) -> None:
        self._question.action()
        self.go(self._question.then)

    def draw(self, canvas: Canvas, blend: float) -> None:
        canvas.panel(self._panel, theme.PANEL, theme.LINE)
        deed = f"{self._question.deed}?".upper()
        canvas.text(deed, self._inner.strip(0, 56), 40, align="centre", face=Face.TITLE)
        canvas.text(self._question.warning, self._inner.strip(62, 80), 20, align="centre")
        self.controls.draw(canvas)
