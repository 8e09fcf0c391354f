"""A word to the friend at the other end."""

from functools import partial

from game.play.opponents import Opponent
from game.window.draw import Box, theme
from game.window.scenes import Context, Scene, To
from game.window.widgets import Block, Button, Choice, Wrap, bound, heading, page
from game.words.friends import SIGNALS
from game.words.language import tr


class SignalScene(Scene):
    overlay = True

    def __init__(self, context: Context, opponent: Opponent) -> None:
        super().__init__(context)
        self._opponent = opponent

    def layout(self, room: Box) -> Block:
        buttons = (
            Button(name, tr(words), str(number), partial(self._send, name)).tall(50)
            for number, (name, words) in enumerate(SIGNALS.items(), start=1)
        )
        shown = {True: tr("Shown"), False: tr("Muted")}
        return page.dialogue(
            room,
            560,
            heading(tr("Send a signal"), 32, align="centre"),
            Wrap(*buttons, gap=theme.GAP, across=1),
            Choice("signals", tr("Theirs"), "M", shown, *bound(self.context.settings, "signals")),
            page.back(self.leads(To.BACK)),
        )

    def _send(self, name: str) -> None:
        self._opponent.signal(name)
        self.context.notice.say(tr("Sent: “{words}”", words=tr(SIGNALS[name])))
        self.go(To.BACK)
