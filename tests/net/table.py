"""Two peers joined by a wire that is only a list, and a clock that is only a number."""

import json
from dataclasses import replace
from random import Random

from game.net.match import Match
from game.net.messages import encode
from game.net.peer import Peer
from game.rules.board import Board
from game.rules.content.armoury import COMMANDERS
from game.rules.game import Game
from game.rules.layouts.shuffle import random_layout
from game.rules.moves import Volley
from game.rules.rule_sets import RULE_SETS
from game.rules.ships import fleet_of

HOST, GUEST = 0, 1
VERIFIED = "Verified: every answer was true."


def small(rules="standard"):
    fleet = fleet_of([(2, "Sloop"), (1, "Boat")])
    return replace(RULE_SETS[rules], board=Board(3, 4)).with_fleet(fleet)


def targets(game):
    """The next turn of a player who fires in reading order."""
    return game.sides[game.turn].chart.unknown()[: game.shots_due]


def volley(game):
    return Volley(tuple(targets(game)))


def local_moves(rules, layouts, first):
    """How the same game goes with no network in it."""
    game = Game(rules, layouts, first=first)
    while not game.over:
        game.fire(*targets(game))
    return game.moves


def audited(match):
    return match.audit and (match.audit.words, match.audit.layout)


def take(connection):
    """The messages that wait to be sent."""
    lines = connection.outbox.splitlines()
    connection.outbox.clear()
    return [json.loads(line) for line in lines]


class Table:
    """`tamper(side, message)` may return another message to deliver in that one's place."""

    def __init__(self, mode=None, games=1, layouts=None, tamper=lambda side, message: None):
        self.mode, self.games, self.tamper = mode or small(), games, tamper
        self.layouts = layouts or [random_layout(self.mode, Random(seed)) for seed in (1, 2)]
        self.commander = COMMANDERS["wolf"] if self.mode.commanders else None
        self.now = 0
        self.wire = []
        self.peers = [self._new_peer(HOST), self._new_peer(GUEST)]
        self.saves = [None, None]
        self.played = [{}, {}]
        """Each side's matches, by how many messages came before them."""
        self.call()

    def _new_peer(self, side):
        new = Peer("Bob") if side else Peer("Ann", self.mode)
        new.admits_anyone = True
        return new

    def match(self, side):
        return self.peers[side].match

    def call(self):
        self.ends = [each.opened(self.now) for each in self.peers]

    def cut(self):
        for each, end in zip(self.peers, self.ends, strict=True):
            each.closed(end)
        self.call()

    def kill(self, side):
        """Only what had been saved survives."""
        self.peers[side] = self._new_peer(side)
        if self.saves[side]:
            match = Match.restore(json.loads(json.dumps(self.saves[side])), self.mode)
            self.peers[side] = Peer(self.peers[side].name, match=match)
        self.peers[1 - side].closed(self.ends[1 - side])
        self.call()

    def tell(self, side, kind, **fields):
        """Slip a message to one side, as if from the other."""
        self.peers[side].hear(self.ends[side], encode({"type": kind, **fields}), self.now)

    def act(self, side):
        if match := self.match(side):
            self.played[side][match.handshake.sent_before] = match
            game = match.game
            if not match.layout:
                match.place(self.layouts[side], self.commander)
            elif game and not (game.over or game.turn or match.in_flight):
                match.play(volley(game))
            elif len(self.played[side]) < self.games:
                self.peers[side].ask_rematch()

    def deliver(self, side, piece=None):
        """Save, then carry one line from `side` to the other. False if there is none."""
        if match := self.match(side):
            self.saves[side] = match.saved() | {"log": list(match.log)}
        self.peers[side].speak(self.now)
        line, _, self.ends[side].outbox = self.ends[side].outbox.partition(b"\n")
        if not line:
            return False
        message = json.loads(line)
        self.wire.append((side, message))
        data = encode(self.tamper(side, message) or message)  # it carries its own version
        piece = piece or len(data)
        for start in range(0, len(data), piece):
            self.peers[1 - side].hear(self.ends[1 - side], data[start : start + piece], self.now)
        return True

    def drain(self):
        """Carry what is due, while neither player does anything."""
        while self.deliver(HOST) | self.deliver(GUEST):
            pass

    def play(self, until=lambda: False, piece=None):
        """Until nothing is left to say, or until a condition that is tested after each message."""
        idle, side = 0, GUEST
        while idle < 4 and not until():
            self.act(side)
            idle, side = 0 if self.deliver(side, piece) else idle + 1, 1 - side
        return self

    def start(self):
        """Up to the first shot. Returns the side that has it, then the other."""
        self.drain()
        self.act(HOST)
        self.act(GUEST)
        self.drain()
        return self.match(HOST).first, self.match(GUEST).first

    def assert_whole(self):
        """Every game went, on both sides, exactly as it would have on one computer."""
        for side, matches in enumerate(self.played):
            assert len(matches) == self.games
            layouts = self.layouts[side], self.layouts[1 - side]
            for match in matches.values():
                assert match.settled and audited(match) == (VERIFIED, layouts[1])
                assert match.game.moves == local_moves(match.rules, layouts, match.first)
        for ours, theirs in zip(*(matches.values() for matches in self.played), strict=True):
            assert ours.first != theirs.first
