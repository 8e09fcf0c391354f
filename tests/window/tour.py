"""Finds its own way round the window: it tries every control of every screen, in every mode."""

import socket
from collections import Counter, deque
from contextlib import ExitStack, suppress
from datetime import date
from pathlib import Path
from random import Random
from unittest import mock

from game.modes.lobby import Lobby
from game.net.address import NetworkError
from game.net.codes import EXAMPLE
from game.rules.moves import Strike, Volley
from game.store import Store
from game.store.settings import Speed, TextSize
from game.window.platform.sdl import clipboard
from game.window.widgets import Choice
from tests.window.player import Player

LONG_NAME = "Her Majesty's Most Dreadful Dreadnoughts"
PLAYERS = "Wilhelmina Montgomery Featherstonehaugh", "Ann"
FILES = {
    "crowd.txt": f"2 {LONG_NAME}\n" * 20,
    "bad.txt": "0 Her Majesty's Most Dreadful Tug",
    "pair.txt": f"3 {LONG_NAME}\n2 Tug",
}


class Tour:
    """Besides pressing controls, it can shoot, win, lose, wait, drop files and bring a friend."""

    def __init__(self):
        self.player = Player()
        self._rng = Random(1)
        self._offered = {}  # each place's moves, when it was last seen
        self._led = {}  # where each move of each place led
        self._friend = self._caller = None
        self._silent_host = socket.create_server(("127.0.0.1", 0))
        self._patches = ExitStack()
        self._patches.enter_context(mock.patch("game.net.codes.new_code", lambda: EXAMPLE))
        self._patches.enter_context(mock.patch("game.net.sdk.stretched", lambda code: code))
        self._patches.enter_context(mock.patch("game.net.post.relays_for", lambda chosen: []))
        self._patches.enter_context(mock.patch.object(clipboard, "paste", lambda: EXAMPLE))
        dice = Random(1)  # for keys and tosses
        self._patches.enter_context(
            mock.patch("secrets.token_hex", lambda n: dice.randbytes(n).hex())
        )
        self._patches.enter_context(mock.patch("game.window.app.use"))  # the language stays
        offers = mock.patch("game.modes.campaign.harbour.Random", lambda _: Random(1))
        self._patches.enter_context(offers)  # they would follow the profile's id, which is random
        for module in "setup.solo", "setup.puzzle":  # so that the way is the same on every day
            a_day = mock.patch(f"game.window.scenes.{module}.today", lambda: date(2026, 6, 1))
            self._patches.enter_context(a_day)
        for name, text in FILES.items():
            Path(name).write_text(text)

    def close(self):
        self._patches.close()
        self._silent_host.close()
        for session in filter(None, [self._friend, self.player.session]):
            session.close()

    def stops(self):
        """Yields after each move, until nothing that it can get back to is left untried."""
        steps = Counter()
        self._led.clear()
        while True:
            place, moves = self._place(), self._moves()
            self._offered[place] = list(moves)
            goal, move = self._nearest_untried(place)
            if not goal:
                return
            steps[goal] += 1
            if steps[goal] > 25:  # it needed something that happened only once
                self._led[goal] = goal[0]
            self._hold_settings()
            moves[move]()
            self.player.wait(2)
            while self.player.app.navigator._making:  # or the clock would decide the way
                self.player.wait(1)
            self._hold_settings()
            self._led[place, move] = self._place()
            yield

    def _hold_settings(self):
        """Above all, no typing may send a call or a listener off this machine's loopback."""
        settings = self.player.context.settings
        settings.listen_at = "127.0.0.1:0"
        settings.address = f"127.0.0.1:{self._silent_host.getsockname()[1]}"
        settings.relays = settings.site = ""
        settings.name, settings.second_name = PLAYERS
        settings.commander = "urchin"  # one that has a defence to lay
        settings.speed, settings.reduced_motion = Speed.INSTANT, False
        settings.text_size = TextSize.NORMAL
        settings.full_screen, settings.language = False, ""
        settings.high_contrast = False
        self.player.scene.refresh()

    def _place(self):
        """A screen is another place in each mode, and for each next step that it puts forward.

        So is each of a setup's ways, its options, and each ledger.
        """
        player, scene = self.player, self.player.arranged()
        ready = tuple(w.id for w in scene.controls.map.widgets if getattr(w, "primary", False))
        part = [getattr(scene, name, None) for name in ("way", "in_options", "_tab")]
        mode = player.context.settings.two_player_way
        if player.session:
            mode = player.session.record.mode
        if not {"session", "_session", "lobby", "_placer", "_offer"} & set(dir(scene)):
            mode = ""  # it looks the same in all
        if self._commanded():
            mode = (
                "commanders",
                bool(
                    player.session
                    and player.session.force.commander
                    and player.session.placer is not None
                ),
            )
        return player.scene_name, mode, ready, *part, player.session and player.session.placer

    def _commanded(self):
        """Commanders bring screens of their own. One kind of game is enough to reach them."""
        player, session = self.player, self.player.session
        if player.scene_name == "DuelSetup":
            return player.scene.editor.rules.commanders
        in_game = {"session", "_session"} & set(dir(player.scene))
        return in_game and session and session.record.mode == "duel" and session.rules.commanders

    def _nearest_untried(self, here):
        """A place and its move, and the first move on the way there."""
        queue, seen = deque([(here, None)]), {here}
        while queue:
            place, first = queue.popleft()
            for move in self._offered[place]:
                if (place, move) not in self._led:
                    return (place, move), first or move
                if (to := self._led[place, move]) not in seen:
                    seen.add(to)
                    queue.append((to, first or move))
        return None, None

    def _moves(self):
        player, moves = self.player, {}
        widgets = player.arranged().controls.map.widgets
        # A run is not always lost a second time, nor does a friend always call again.
        if player.scene_name == "LogbookScene" or any(each.id == "admit" for each in widgets):
            widgets = widgets[::-1]
        for widget in widgets:
            options = [f":{o}" for o in widget.segments] if isinstance(widget, Choice) else [""]
            wanted = widget.enabled and (
                len(widget.id) > 1 or widget.id == "A"
            )  # one letter will do
            for name in (widget.id + option for option in options if wanted):
                moves[name] = lambda name=name: self._tap(name)
        if hasattr(player.scene, "editor"):
            moves = {name: lambda name=name: player.drop(name) for name in FILES} | moves
        if hasattr(player.scene, "aiming"):
            moves = {"shoot": self._shoot} | moves
            moves |= {"win": lambda: self._finish(True), "lose": lambda: self._finish(False)}
        return {"wait": self._wait} | moves

    def _tap(self, name):
        self.player.wait(30)
        self.player.tap(self.player.box_of(name).centre)
        if name == "admit":
            self._come_in()

    def _wait(self):
        player, scene = self.player, self.player.scene
        if not scene.controls.map.widgets:
            player.wait(200)
            return player.keys("Space")
        lobby = getattr(scene, "lobby", None)
        if lobby and lobby.line and lobby.line.peer.hosting:
            return self._call(lobby)
        if self._friend and player.session and player.session.online:
            if player.scene_name != "PlacementScene":  # or there would be nobody to wait for
                self._friend.place_at_random()
            return self._let_the_friend_play()
        for _ in range(210 if player.scene_name == "TitleScene" else 5):
            if player.scene is scene:
                player.wait(6)
        return None

    def _call(self, host):
        """A friend comes to the door. If they are let in, a later wait finds them seated."""
        if host.line.peer.caller:
            return
        if self._caller:
            self._caller.close()
        self._store = Store(Path(f"friend-{self._rng.random()}.sqlite"))
        self._caller = Lobby.join(PLAYERS[1], host.line.address, self._store)
        while not host.line.peer.caller:
            self._caller.poll(self._rng)
            self.player.wait(1)

    def _come_in(self):
        friend = None
        with suppress(NetworkError):
            while not friend or self.player.scene_name == "LobbyScene":
                friend.poll() if friend else (friend := self._caller.poll(self._rng))
                self.player.wait(1)
        if self._friend:
            self._friend.close()
        self._friend, self._caller = friend, None

    def _let_the_friend_play(self):
        for _ in range(8):
            self.player.wait(1)
            if friend := self.player.session and self.player.session.online and self._friend:
                friend.poll()
                if friend.game and not (friend.waiting or friend.over):
                    friend.play(
                        Volley(tuple(friend.game.chart(0).unknown()[: friend.game.shots_due]))
                    )

    def _shoot(self, hit=True):
        """One turn: at ships, or at water for as long as there is any."""
        session = self.player.session
        if not (session.over or session.waiting):
            game, shooter = session.game, session.shooter
            layout = (
                self._friend.record.layouts[0] if session.online else game.target(shooter).layout
            )
            ships = {cell for placed in layout or () for cell in placed.cells}
            cells = sorted(game.chart(shooter).unknown(), key=lambda cell: (cell in ships) != hit)
            side, move = game.sides[shooter], Volley(tuple(cells[: game.shots_due]))
            armed = (Strike(weapon, cells[0], True) for weapon in side.arsenal if weapon.damages)
            session.play(next(armed) if side.torpedoes == 0 else move)
        return self._let_the_friend_play() if session.online else self.player.wait(6)

    def _finish(self, win):
        session = self.player.session
        for turn in range(300):
            if not session.over and session.opponent.contact.connected:
                self._shoot(win or not turn)  # a first hit, so that a lost run has a score
        self.player.wait(12)
