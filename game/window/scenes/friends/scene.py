"""Every friend and invitation, and whose move it is."""

from functools import partial

from game.modes import lobby
from game.net.address import NetworkError
from game.play.friends.former import bring_up_to_date
from game.play.friends.watch import Friendship, Stage
from game.rules.record import Seat
from game.window.draw import Box, Face, theme
from game.window.scenes.routes import To, ToChallenge, ToConfirm, ToFriend
from game.window.scenes.scene import Scene
from game.window.widgets import Block, Button, Row, Stack, Text, page
from game.window.widgets.content import Padded
from game.words import phrases
from game.words.language import tr, tr_later

_STAGES = {
    Stage.YOUR_MOVE: tr_later("Your move"),
    Stage.AWAITED: tr_later("Has fired, and plays again once you have looked"),
    Stage.RESULT: tr_later("The game is over. See the result"),
    Stage.CHALLENGED: tr_later("Offers you a game. Open it to accept"),
    Stage.THEIR_MOVE: tr_later("Their move"),
    Stage.OFFERED: tr_later("Has yet to accept your offer"),
    Stage.INVITED: tr_later("Invitation: nobody has come yet"),
    Stage.CHECKING: tr_later("Has yet to see the result"),
    Stage.IDLE: tr_later("No game. Start one"),
    Stage.LAPSED: tr_later("Invitation: nobody came within a week"),
}


class FriendsScene(Scene):
    def enter(self) -> None:
        bring_up_to_date(self.context.store)
        self.context.watch.read_the_store()

    def layout_state(self) -> object:
        return self.context.watch.friendships, self.context.watch.post.problem

    def layout(self, room: Box) -> Block:
        watch = self.context.watch
        lines = [self._line(place, each) for place, each in enumerate(watch.friendships, start=1)]
        nobody = Text(tr("Invite someone once, and the next game needs no code."), colour=theme.DIM)
        trouble = Text(watch.post.problem, theme.SMALL_TEXT, theme.RED)
        return page.page(
            room,
            tr("Friends"),
            "",
            Stack(*lines or [nobody], trouble, gap=theme.SMALL_GAP),
            page.back(self.leads(To.BACK)),
            Button("relays", tr("Relays"), "L", self.leads(To.RELAYS)),
            Button("paste", tr("Paste a turn"), "V", self.context.platform.paste),
            Button("invite", tr("Invite a friend"), "I", self._invite),
        )

    def _line(self, place: int, friend: Friendship) -> Block:
        name, wanted = phrases.player_name(Seat(friend.name)), friend.wants_the_player
        about = friend.note if friend.stage is Stage.ENDED else tr(_STAGES[friend.stage])
        rules = friend.rules if friend.stage < Stage.CHECKING else None
        seats = Seat(friend.own_name), Seat(friend.name)
        terms = rules and f"{phrases.rules_and_sea(rules)}. {phrases.handicap(rules, seats)}"
        tally = " : ".join(map(str, friend.wins)) if any(friend.wins) else ""
        ink, dim = (theme.NIGHT, theme.AMBER_DARK) if wanted else (theme.TEXT, theme.DIM)
        face = Stack(
            Text(f"{name}  {tally}", 24, ink, face=Face.BOLD),
            Text(about, theme.BODY_TEXT, ink),
            Text(_score(*friend.sunk), theme.SMALL_TEXT, dim) if friend.sunk else None,
            Text(terms, theme.SMALL_TEXT, dim) if terms else None,
            gap=2,
        )
        idle = friend.stage is Stage.IDLE and not friend.direct
        route = (
            ToChallenge(friend.key, friend.name, friend.own_name) if idle else ToFriend(friend.key)
        )
        key, alive = str(place) if place < 10 else "", friend.stage < Stage.LAPSED
        opens = Button(
            f"friend_{place}",
            Padded(face, 4, 6).wants(150),
            key,
            self.leads(route),
            primary=wanted,
            enabled=alive,
        )
        remove = Button(f"remove_{place}", tr("Remove"), "", partial(self._ask, friend.key, name))
        return Row(opens, Stack(remove, centred=True).snug(), gap=theme.SMALL_GAP)

    def _ask(self, key: str, name: str) -> None:
        question = tr("Remove {name}?", name=name)
        warning = tr(
            "A game that is under way counts as a loss for you. Past games stay in Career."
        )
        self.go(ToConfirm(question, warning, tr("Remove"), partial(self._remove, key)))

    def _remove(self, key: str) -> None:
        try:
            lobby.remove(self.context.store, key)
        except NetworkError as reason:
            self.context.notice.say(str(reason))

    def _invite(self) -> None:
        self.context.settings.two_player_way = "invite"
        self.go(To.TWO_PLAYER_SETUP)


def _score(ours: int, theirs: int) -> str:
    return tr("Ships sunk: you {you}, they {they}", you=ours, they=theirs)
