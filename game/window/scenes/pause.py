"""What opens over another screen: the menus behind Esc, and a question before a final step."""

from game.formats.puzzle_file import code_of
from game.play.puzzles.sheet import Sheet
from game.play.session import Session
from game.window.draw import Box, theme
from game.window.platform.events import Action
from game.window.scenes import Context, Scene, career_tabs, prompts
from game.window.scenes.routes import To, ToConfirm, ToHelp, stop_waiting
from game.window.widgets import Block, Button, Text, Wrap, heading, page
from game.words import phrases
from game.words.language import tr


def _general(scene: Scene, topic: str, *more: Button) -> list[Button]:
    """What both menus end with. A page cannot be quit."""
    leave = Button("quit", tr("Quit"), "Q", scene.leads(To.QUIT))
    return [
        Button("help", tr("How to play"), "H", scene.leads(ToHelp(topic))),
        Button("settings", tr("Settings"), "S", scene.leads(To.SETTINGS)),
        *more,
        *([] if scene.context.platform.is_browser else [leave]),
    ]


class MenuScene(Scene):
    """The title screen's."""

    overlay = True

    @property
    def _friend_waits(self) -> bool:
        """They then take over the tile that leads to other games for two."""
        return any(each.wants_the_player for each in self.context.watch.friendships)

    def layout_state(self) -> object:
        return self._friend_waits

    def layout(self, room: Box) -> Block:
        two = None
        if self._friend_waits:
            two = Button("two", tr("Two players"), "T", self.leads(To.BACK, To.TWO_PLAYER_SETUP))
        buttons = two, *_general(self, "basics"), page.back(self.leads(To.BACK))
        return page.dialogue(room, 360, heading(tr("Menu"), 36, align="centre"), *buttons)


class PauseScene(Scene):
    overlay = True

    def __init__(self, context: Context, session: Session, in_battle: bool) -> None:
        super().__init__(context)
        self._session, self._in_battle = session, in_battle

    def layout_state(self) -> object:
        """A network game goes on behind it."""
        session = self._session
        return session.game, session.slot.id, session.opponent.contact.may_stop

    def layout(self, room: Box) -> Block:
        session, leads = self._session, self.leads
        buttons = [Button("resume", tr("Resume"), Action.BACK, leads(To.BACK), primary=True)]
        if session.may_restart:
            buttons.append(Button("again", tr("New game"), "N", leads(To.ANOTHER_GAME)))
        if session.game and session.rules.puzzle:
            buttons.append(Button("clear", tr("Start over"), "O", self._start_over))
            buttons.append(Button("copy", tr("Copy the puzzle"), "C", self._copy_the_puzzle))
        if session.game and session.opponent.contact.may_stop:
            stop = stop_waiting(session)
            buttons.append(Button("stop", stop.deed, "W", leads(To.BACK, stop)))
        if session.online:
            buttons.append(Button("by_hand", tr("By hand"), "B", leads(To.BACK, To.HAND)))
            buttons.append(Button("friends", tr("Friends"), "F", leads(To.TITLE, To.FRIENDS)))
        if self._in_battle:
            buttons.append(Button("log", tr("Log"), "L", leads(To.BACK, To.LOG)))
        if session.game and session.rules.has_commanders:
            buttons.append(Button("rivals", tr("Commanders"), "C", leads(To.RIVALS)))
        if session.game and len(session.seats) > 1:
            buttons.append(Button("resign", tr("Resign"), "R", leads(To.BACK, self._resigning())))
        if session.mode.goals(set()):
            buttons.append(Button("voyage", tr("The chart"), "V", leads(To.VOYAGE)))
        by_echo = session.rules.echo and not session.rules.has_guns
        topic = "echo" if by_echo else career_tabs.find(session.record.mode)
        topic = "puzzle" if session.rules.puzzle else topic
        buttons += _general(self, topic, Button("title", tr("Title screen"), "T", leads(To.TITLE)))
        saved = session.slot.id and self.context.store.keeps
        note = tr("Saved as you play, and kept in Career.") if saved else ""
        orders = prompts.orders(session.mode, self.context.store.awards())
        across = 2 if (orders or session.online or room.h < 560) and room.w > 467 else 1
        return page.dialogue(
            room,
            140 + 220 * across,
            heading(tr("Paused"), 28 if page.cramped(room) else 42, align="centre"),
            Wrap(*buttons, gap=theme.GAP, across=across),
            orders,
            Text(note, theme.SMALL_TEXT, theme.DIM, align="centre"),
        )

    def _start_over(self) -> None:
        Sheet(self._session).clear()
        self.go(To.GAME)

    def _copy_the_puzzle(self) -> None:
        code = code_of(Sheet(self._session).puzzle)
        self.context.send(code)

    def _resigning(self) -> ToConfirm:
        session, warning = self._session, tr("This will count as a loss for you.")
        if session.shared:
            loser = phrases.player_name(session.seats[session.shooter])
            warning = tr("This will count as a loss for {name}.", name=loser)
        return ToConfirm(tr("Resign?"), warning, tr("Resign"), session.resign)


class ConfirmScene(Scene):
    overlay = True

    def __init__(self, context: Context, asked: ToConfirm) -> None:
        super().__init__(context)
        self._asked = asked

    def layout(self, room: Box) -> Block:
        no = Button("cancel", tr("Cancel"), Action.BACK, self.leads(To.BACK), primary=True)
        yes = Button("yes", self._asked.deed, "Y", self._do)
        return page.dialogue(
            room,
            620,
            heading(self._asked.question, 40, align="centre"),
            Text(self._asked.warning, theme.LARGE_TEXT, align="centre").tall(70),
            Wrap(no.tall(50), yes.tall(50), gap=theme.GAP),
        )

    def _do(self) -> None:
        self._asked.action()
        self.go(self._asked.then)
