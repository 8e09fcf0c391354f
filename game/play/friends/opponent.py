"""An opponent on another device."""

import time
from dataclasses import replace
from typing import Any

from game.net.channel import WEEK
from game.play.friends.correspondence import Correspondence, their_seat
from game.play.opponents import Contact, Opponent
from game.rules import Game, Rules
from game.rules.moves import Move, Resignation, Stop, Strike, Volley
from game.rules.record import Record, Seat
from game.words import phrases
from game.words.friends import SIGNALS
from game.words.language import tr

_AWAY_SECONDS = 4  # since a friend who is there answers at once


class Friend(Opponent):
    """The session's game is the match's own."""

    def __init__(self, correspondence: Correspondence) -> None:
        self.correspondence, self._channel = correspondence, correspondence.channel
        assert self._channel.match
        self.match, self._number = self._channel.match, self._channel.games
        self.agreed: Rules = self.match.agreed
        self._closed = False
        self.seats = Seat(self._channel.name), their_seat(self._channel)

    def deploy(self, record: Record) -> Record:
        match = self.match
        if match.layout and not record.layouts[0]:  # the channel is saved first
            record = record.placing(0, match.layout, match.defences)
        for player in 0, 1:
            if commander := match.rules.force(player).commander:
                record = replace(record, rules=record.rules.with_force(player, commander=commander))
        if match.audit:
            record = record.placing(1, match.audit.layout, match.audit.defences)
        return replace(record, first=match.first)

    def begin(self, record: Record) -> Game | None:
        match = self.match
        if not (match.layout or match.called_off) and (layout := record.layouts[0]):
            match.place(layout, record.rules.force(0).commander, record.defences[0])
        return match.game

    def play(self, game: Game, move: Move) -> None:
        if not isinstance(move, Stop):
            assert isinstance(move, Volley | Strike | Resignation)  # a friend has no guns
            self.match.play(move)
            return
        if not self.match.called_off:
            self.match.stop()
        if not game.over:  # one that never began is the session's own
            game.play(move)

    def poll(self, game: Game | None) -> None:
        if not self._closed:
            self.correspondence.poll()

    def keep(self, private: dict[str, Any]) -> bool:
        private.update(counts=bool(self.match.game), friend=self._channel.key, number=self._number)
        return self.correspondence.keep()

    def send(self) -> None:
        if not self._closed:
            self.correspondence.send()

    def agrees_to_another(self, rules: Rules) -> bool:
        channel = self._channel
        if channel.match is self.match:
            if channel.their_offer:
                channel.accept()
            else:
                channel.offer(rules)
        return False

    def rematch(self) -> "Friend | None":
        """Once both have offered one. It takes over the correspondence."""
        if self._closed or self._channel.match is self.match:
            return None
        self._closed = True
        return Friend(self.correspondence)

    def signal(self, name: str) -> None:
        self._channel.send_signal(name)

    def take_signal(self) -> str:
        signal, self._channel.signal_heard = self._channel.signal_heard, ""
        name = self.correspondence.name
        return signal and tr("{name}: “{words}”", name=name, words=tr(SIGNALS[signal]))

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self.correspondence.close()

    @property
    def contact(self) -> Contact:
        match, channel, line = self.match, self._channel, self.correspondence
        refusal, audit, here = line.refusal, match.audit, line.link.open
        silent = time.time() - line.touched > WEEK and not match.awaits_the_player
        told = match.settled or (match.finished and not (line.direct or line.unposted))
        return Contact(
            connected=here,
            in_flight=match.in_flight,
            settled=told or self._closed,
            called_off=match.called_off,
            void=match.called_off or match.void or bool(audit and not audit.layout),
            may_stop=bool(refusal or not match.game or (not here if line.direct else silent)),
            may_rematch=not refusal and (told and here if line.direct else match.finished),
            offered=bool(channel.their_offer),
            asked=bool(channel.our_offer),
            stuck=line.unposted and bool(line.link.problem) and not refusal,
            progress=len(match.log) + match.called_off + told,
            refusal=refusal,
            status=refusal or self._status(),
            verdict=self._verdict(),
        )

    def _verdict(self) -> str:
        match, line = self.match, self.correspondence
        if match.void:
            return tr("Each of you had lost before hearing of the other, so nobody wins.")
        if match.audit:
            return match.audit.words
        if match.called_off or self._closed or line.refusal or (line.direct and not line.link.open):
            return tr("No layout was revealed.")
        return tr("The answers will be checked once {name} has seen this.", name=line.name)

    def _status(self) -> str:
        match, channel, line = self.match, self._channel, self.correspondence
        name = line.name
        if line.direct and not line.link.open:
            if match.over:
                return tr("{name} has left.", name=name)
            waiting = tr("Waiting for {name}.", name=name)
            return f"{line.link.problem} {waiting}".strip()
        if line.unposted and line.link.problem and not match.awaits_the_player:
            return tr("No relay answers. You can send this turn by hand.")
        if channel.our_offer:
            return tr("Waiting for {name} to accept a rematch.", name=name)
        if channel.their_offer:
            rules = channel.as_seen_here(channel.their_offer)
            other = replace(rules, forces=self.agreed.forces) != self.agreed
            name_of_rules = f"{phrases.rules_and_sea(rules)}." if other else ""
            help = f"{name_of_rules} {phrases.handicap(rules, self.seats)}".strip()
            wish = tr("{name} wants a rematch.", name=name)
            return f"{wish} {help}".strip()
        away = not (line.direct or line.unposted) and time.time() - line.touched > _AWAY_SECONDS
        if away and match.in_flight:
            return tr("{name} is away. You can leave, and come back later.", name=name)
        return ""
