"""Two channels, whose letters are carried a message at a time."""

import json
from dataclasses import replace
from random import Random

from game.net.channel import Channel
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


def reopened(channel):
    return Channel.restore(json.loads(json.dumps(channel.saved())))


def forged(channel, **fields):
    """Its letter, with other contents."""
    letter = channel.letter()
    return letter._replace(text=json.dumps(json.loads(letter.text) | fields)).sealed()


def friends():
    host, guest = Channel(True, "Ann"), Channel(False, "Bob")
    host.their_key, guest.their_key, guest.place = guest.key, host.key, host.place
    return [host, guest]


class Table:
    """`tamper(side, message)` may return another message to deliver in that one's place."""

    def __init__(self, mode=None, games=1, layouts=None, tamper=lambda side, message: None):
        self.mode, self.games, self.tamper = mode or small(), games, tamper
        self.layouts = layouts or [random_layout(self.mode, Random(1 + p), p) for p in (0, 1)]
        self.commander = COMMANDERS["wolf"] if self.mode.commanders else None
        self.wire = []
        self.channels = friends()
        self.played = [{}, {}]
        """Each side's matches, by their numbers."""
        self.channels[HOST].offer(self.mode)

    def match(self, side):
        return self.channels[side].match

    def kill(self, side):
        self.channels[side] = reopened(self.channels[side])

    def tell(self, side, kind, **fields):
        """Slip a message to one side, as if from the other."""
        self._carry(1 - side, {"type": kind, **fields})

    def _carry(self, side, message):
        reader = self.channels[1 - side]
        reader.read(forged(self.channels[side], first=reader.heard, said=[message], last=""))

    def act(self, side):
        channel = self.channels[side]
        if match := channel.match:
            self.played[side][channel.games] = match
            if not match.layout:
                match.place(self.layouts[side], self.commander)
            elif match.awaits_the_player:
                match.play(volley(match.game))
            elif channel.games < self.games:
                channel.offer(match.agreed)

    def deliver(self, side):
        """Carry one message from `side` to the other. False if there is none, or it is refused."""
        writer, reader = self.channels[side], self.channels[1 - side]
        if reader.heard >= writer.sent or reader.fault:
            return False
        writer.letter()
        message = writer.outbox[reader.heard - writer.acknowledged]
        self.wire.append((side, message))
        self._carry(side, self.tamper(side, message) or message)
        if reader.their_offer and not reader.games:
            reader.accept()
        return True

    def drain(self):
        """Carry what is due, while neither player does anything."""
        while self.deliver(HOST) | self.deliver(GUEST):
            pass

    def play(
        self,
        until=lambda: False,
    ):
        """Until nothing is left to say, or until a condition that is tested after each message."""
        idle, side = 0, GUEST
        while idle < 4 and not until():
            self.act(side)
            idle, side = 0 if self.deliver(side) else idle + 1, 1 - side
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
