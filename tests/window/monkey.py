"""Sends seeded random input through every scene, and checks the rules as it goes."""

from collections import Counter
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from unittest import mock

import pygame

from game.net.address import NetworkError
from game.rules.board import Cell
from game.window.platform.loop import TICK
from game.window.scenes.routes import ToMessage
from game.window.widgets import Text
from tests.helpers import ROOT, survivors
from tests.net.loopback import Visitor, run
from tests.window.places import Places
from tests.window.player import Player

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789,-*?%é",
    *["Enter", "Space", "Tab", "Up", "Down", "Left", "Right"] * 3,
    *["Esc", "Backspace", "Del", "F9", "F6", "PgUp", "PgDn"],
]
PAD = [*["A", "Up", "Down", "Left", "Right"] * 3, "B", "X", "Y", "LB", "RB", "Start"]
SIZES = [(320, 180), (200, 300), (481, 199), (1, 1), (640, 480), (880, 490), (500, 1000)]
FILES = {
    "raft.txt": "1 Raft",
    "pair.txt": "2 Sloop\n1 Raft",
    "crowd.txt": "3 Her Majesty's Most Dreadful Dreadnoughts\n" * 20,
    "puzzle.txt": "afloat 2 1\nrows 2 0 1\ncolumns 1 1 1\nl..\n...\n...",
    "bad.txt": "0 Raft",
    "cut.txt": "naval-battle record 1\nmode Hunt\n",
}


class Monkey:
    """Whatever it types, it reaches nobody, but a friend whom it has joined by hand."""

    def __init__(self, seed):
        self._friend = None
        self.rng = Random(seed)
        self.player = Player(seed=seed)
        self.player.resize(*SIZES[0])
        self._places = Places(self.player.app, seed)
        self.events = 0
        self.scenes = Counter()
        self.games = 0
        for name, text in FILES.items():
            Path(name).write_text(text, encoding="utf-8")
        self._files = [*FILES, "absent.txt", ".", *ROOT.glob("tests/files/version_1/*")]
        self._checked = None

    @contextmanager
    def _offline(self):
        with (
            mock.patch("game.net.sockets.listening_at", self._listen),
            mock.patch("game.net.sockets._connect", lambda _, result: result.put(OSError())),
            mock.patch("game.net.post.relays_for", lambda chosen: []),
        ):
            yield

    def start_on(self, screen):
        self._places.set_out(screen)
        with self._offline():
            run(lambda: not self._places.step(), lambda: self.player.wait(6))
        self.scenes[self.player.scene_name] += 1

    def run(self, events):
        with self._offline():
            while self.events < events:
                for _ in range(self.rng.randint(1, 6)):
                    self._act()
                self.player.app.frame(self.rng.choice([0, TICK, TICK, 6 * TICK, 5]))
                if self._friend and self.rng.random() < 0.3:
                    with suppress(NetworkError):
                        self._exchange_turns()
                if self.player.scene_name == "TitleScene" and self.rng.random() < 0.004:
                    self.player.wait(1300)  # long enough for the demonstration
                self.player.context.running = True  # Quit is pressed like anything else
                self.scenes[self.player.scene_name] += 1
                self._check()
                if self.rng.random() < 0.1:
                    self.check_picture()

    def _listen(self, address):
        raise NetworkError("There is no network here.")

    def join_a_game(self):
        """Unlike the friend in `Places`, this one stays, and answers each turn."""
        self._friend = Visitor(f"Bob {self.rng.random()}").invite()
        self.player.go(ToMessage(self._friend.correspondence.as_link("", with_letter=True)))
        self.player.press("forward")
        run(lambda: self.player.session, lambda: self.player.wait(1))
        self.player.keys("s", "Enter")

    def _exchange_turns(self):
        ours, theirs = self.player.app.navigator.friends.correspondence, self._friend.channel
        if ours and ours.channel.place == theirs.place:
            theirs.read(ours.channel.letter().sealed())
        self._friend.step()
        if ours and self.rng.random() < 0.9:
            ours.channel.read(theirs.letter().sealed())
        elif self.rng.random() < 0.2:
            self.player.go(ToMessage(self._friend.correspondence.as_link("", with_letter=True)))

    def _post(self, kind, **fields):
        self.events += 1
        self.player.post(kind, **fields)

    def _spot(self):
        """Mostly somewhere that matters, so that games get played and screens get left."""
        rng, scene = self.rng, self.player.arranged()
        grid, widgets = getattr(scene, "grid", None), scene.controls.map.widgets
        roll = rng.random()
        if grid and roll < 0.8:
            point = grid.centre(self._cell(grid.board))
        elif widgets and roll < 0.93:
            box = rng.choice(widgets).box
            point = box.x + rng.random() * box.w, box.y + rng.random() * box.h
        else:
            window = self.player.app.canvas.window
            point = rng.uniform(-50, window.w + 50), rng.uniform(-50, window.h + 50)
        return self.player.pixel(point)

    def _cell(self, board):
        session = self.player.session
        if session and session.game and self.rng.random() < 0.4:  # it cheats, so that it can win
            afloat = survivors(session.game.target(session.shooter))
            return self.rng.choice(afloat[0].cells) if afloat else Cell(0, 0)
        return Cell(self.rng.randint(-1, board.rows), self.rng.randint(-1, board.cols))

    def _act(self):
        rng, roll, spot = self.rng, self.rng.random(), self._spot()
        if roll < 0.66:
            button, touch = rng.choice([1] * 12 + [2, 3, 3, 7]), rng.random() < 0.1
            end = self._spot() if rng.random() < 0.15 else spot
            self._post(pygame.MOUSEBUTTONDOWN, pos=spot, button=button, touch=touch)
            self._post(pygame.MOUSEMOTION, pos=end, touch=touch)
            if rng.random() < 0.97:
                self._post(pygame.MOUSEBUTTONUP, pos=end, button=button, touch=touch)
        elif roll < 0.76:
            self.events += 2
            self.player.post_pad(rng.choice(PAD))
        elif roll < 0.96:
            self.events += 2
            self.player.post_key(rng.choice(KEYS), shift=rng.random() < 0.1)
        elif roll < 0.98:
            self._post(pygame.MOUSEWHEEL, x=0, y=rng.randint(-2, 2))
        elif roll < 0.99:
            self._post(rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE]))
        elif roll < 0.998:
            self._post(pygame.DROPFILE, file=str(rng.choice(self._files)))
        else:
            self.events += 1
            self.player.resize(*rng.choice(SIZES))

    def _check(self):
        """At the end of each game: the saved moves replay to the very same position."""
        session = self.player.session
        if session and session.over and session is not self._checked:
            self._checked, self.games = session, self.games + 1
            assert session.record.game().sides == session.game.sides
            assert (session.game.sides[0].torpedoes or 0) >= 0
            if session.slot.id and (saved := session.store.load(session.slot.id)):
                assert saved.game.sides == session.game.sides

    def check_picture(self):
        """A frame that was painted in parts must be the same as one made from nothing."""
        player = self.player
        player.app._sweep.stop()
        player.send(pygame.USEREVENT)
        shown = pygame.display.get_surface().copy()
        player.forget_drawings()
        player.app._painter.forget()
        player.app._draw()
        fresh, size = pygame.display.get_surface(), shown.get_size()
        # Blitters round differently for a picture's first pixels and its last.
        alike = pygame.mask.from_threshold(shown, (0, 0, 0), (4, 4, 4), fresh).count()
        assert alike == size[0] * size[1], f"a stale picture in {player.scene_name}"
        words = self._words()
        player.scene.refresh()
        assert words == self._words(), f"a stale layout in {player.scene_name}"

    def _words(self):
        blocks = self.player.arranged()._root.walk()
        return [(block.text, block.colour) for block in blocks if isinstance(block, Text)]

    def escape(self):
        """No scene may be a dead end: the keyboard alone must get back to the title."""
        player = self.player
        for _ in range(200):
            if player.scene_name == "TitleScene":
                return
            way_out = player.arranged().controls.map.find("title")
            if way_out and not way_out.key:  # so that no stray key skips a logbook
                player.keys("Enter" if player.scene.controls.focus is way_out else "Tab")
                player.wait(30)
            else:
                player.keys("t" if player.scene_name == "PauseScene" else "Esc")
        raise AssertionError(f"stuck in {player.scene_name}")
