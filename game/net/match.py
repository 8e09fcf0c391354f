"""One network game as a state machine: messages in, messages out, and no sockets.

Its whole state follows from its `Handshake`, its layout and its `log`, so saving those saves it.
Player 0 is always this side.
"""

import secrets
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from game.formats import move_text
from game.formats.move_text import BadText, read_cell
from game.net import fairness
from game.net.messages import Message, ProtocolError, hexadecimal, texts
from game.rules import Cell, Game, Rules
from game.rules.board import cell_name
from game.rules.content.armoury import COMMANDERS
from game.rules.moves import Resignation, Stop, Strike, Volley
from game.rules.refusals import IllegalMove
from game.rules.ships import Layout
from game.rules.weapons import Commander
from game.words.language import english, tr
from game.words.refusals import cause


def new_secret() -> str:
    return secrets.token_hex(16)


@dataclass(frozen=True)
class Handshake:
    """This side's role and secrets, for one game."""

    hosting: bool
    salt: str = field(default_factory=new_secret)
    coin: str = field(default_factory=new_secret)
    promised: str = ""
    """The hash of the other side's coin. In an older release's game, that is in its `commit`."""


def role(hosting: bool) -> str:
    return "host" if hosting else "guest"


def promise(hosting: bool, *hidden: str) -> str:
    """It has its maker's role in it, so that one side cannot pass off the other's as its own."""
    return fairness.digest(role(hosting), *hidden)


class Match:
    def __init__(self, handshake: Handshake, rules: Rules) -> None:
        self.handshake, self.agreed = handshake, rules
        self.rules = rules
        """With the commanders named so far."""
        self.log: list[tuple[bool, Message]] = []
        """Every message in order, and whether this side sent it."""
        self.unsent: list[Message] = []
        self.layout: Layout | None = None
        self.defences: frozenset[Cell] = frozenset()
        self.game: Game | None = None
        self.first = 0
        self.audit: fairness.Audit | None = None
        self.in_flight: Volley | Strike | None = None
        """This side's move, while its answer is awaited."""
        self.called_off = False
        self.void = False
        """Has each lost, not knowing that the other had? Then nobody has."""
        self._stale = 0
        self._said: dict[str, Message] = {}
        self._heard: dict[str, Message] = {}

    # What this side does

    def place(
        self,
        layout: Layout,
        commander: Commander | None = None,
        defences: frozenset[Cell] = frozenset(),
    ) -> None:
        self.layout, self.defences = layout, defences
        if commander:
            self.rules = self.rules.with_force(0, commander=commander)
            self._say("commander", name=commander.id)
        handshake = self.handshake
        sealed = promise(handshake.hosting, handshake.salt, self._secrets)
        self._say("commit", layout=sealed, coin=promise(handshake.hosting, handshake.coin))
        self._advance()

    def play(self, move: Volley | Strike | Resignation) -> None:
        """A shot joins the game when it is answered."""
        game = self.game
        assert game
        game.check(move)
        if isinstance(move, Resignation):
            game.play(move)
            self._say("resign")
            self._advance()
            return
        assert game.turn == 0 and not self.in_flight
        if isinstance(move, Volley):
            self._say("fire", cells=[cell_name(cell) for cell in move.cells])
        else:
            move = replace(move, shows=game.given_away(move))
            self._say("strike", aim=move_text.strike_text(move))
        self.in_flight = move

    def stop(self) -> None:
        """End it with no winner."""
        self._say("stop")
        self.call_off()

    def call_off(self) -> None:
        self.called_off, self.in_flight = True, None
        if self.game and not self.game.over:
            self.game.play(Stop())

    @property
    def _secrets(self) -> str:
        return fairness.secrets_text(self.layout or (), self.rules.force().commander, self.defences)

    def _say(self, kind: str, **facts: Any) -> None:
        message = self._said[kind] = {"type": kind, **facts}
        self.log.append((True, message))
        self.unsent.append(message)

    def _advance(self) -> None:
        """Send whatever has fallen due."""
        if self.called_off:
            return
        if "commit" in self._said and self._promised and "coin" not in self._said:
            self._say("coin", secret=self.handshake.coin)
        if "coin" in self._said and "coin" in self._heard and not self.game:
            self._toss(self._heard["coin"]["secret"])
        if self.game and self.game.over and "reveal" not in self._said:
            self._say("reveal", salt=self.handshake.salt, layout=self._secrets)
        if self.audit and "checked" not in self._said:
            self._say("checked")

    # How things stand

    @property
    def over(self) -> bool:
        """Is the firing done? The layouts may have yet to be checked."""
        return self.called_off or bool(self.game and self.game.over)

    @property
    def finished(self) -> bool:
        """Has this side nothing more to learn, or to say?"""
        may_be_void = "resign" in self._said and not (self.settled or self.void)
        return self.called_off or (self.audit is not None and not may_be_void)

    @property
    def settled(self) -> bool:
        """Is it known that the other side has not, either?"""
        return self.called_off or "checked" in self._heard

    @property
    def awaits_the_player(self) -> bool:
        if self.called_off or not self.layout:
            return not self.called_off
        return bool(self.game and not (self.game.over or self.game.turn or self.in_flight))

    # What the other side does

    @english()  # the cause of an error is sent to the other side
    def receive(self, message: Message) -> None:
        """Raises ProtocolError, and then nothing has changed."""
        if self.called_off:  # this was on its way
            return
        kind, game = message["type"], self.game
        playing = bool(game and not game.over)
        # After this side resigns, an answer and a shot may already be on their way.
        crossed = "resign" in self._said and "reveal" not in self._heard
        introduced = "commander" in self._heard or not self.rules.commanders
        place = len(self.log)
        try:
            match kind:
                case "commander" if not introduced:
                    commander = move_text.one_of(message["name"], COMMANDERS)
                    self.rules = self.rules.with_force(1, commander=commander)
                case "commit" if "commit" not in self._heard and introduced:
                    hexadecimal(message["layout"], 64)
                    hexadecimal(message["coin"], 64)
                case "coin" if "commit" in self._heard and "coin" not in self._heard:
                    secret = hexadecimal(message["secret"], 32)
                    if promise(not self.handshake.hosting, secret) != self._promised:
                        raise ProtocolError("the coin did not match its commitment")
                case "fire" | "strike" if game and playing and game.turn == 1:
                    self._answer(game, self._move_in(message))
                case "answer" if game and playing and self.in_flight:
                    self._learn(game, self.in_flight, message["reports"])
                case "resign" if game and not {"resign", "reveal"} & set(self._heard):
                    self._take_resignation(game)
                case "void" if "resign" in self._said and "void" not in self._heard:
                    self.void = True
                case "stop" if not (game and game.winner == 0) and "reveal" not in self._heard:
                    self.call_off()
                case "fire" | "strike" | "answer" if crossed and self._stale < 2:
                    self._stale += 1
                case "reveal" if game and game.over and not self.audit:
                    self._audit(game, message)
                case "checked" if self.audit and not self.settled:
                    pass
                case _:
                    raise ProtocolError(f"a '{kind}' message came out of turn")
        except (BadText, IllegalMove) as error:
            raise ProtocolError(f"a '{kind}' message broke the rules: {cause(error)}") from None
        self._heard[kind] = message
        self.log.insert(place, (False, message))  # ahead of any reply to it
        self._advance()

    def _take_resignation(self, game: Game) -> None:
        if not game.over:
            game.play(Resignation(1))
        elif game.winner == 1:
            self.void = True
            self._say("void")

    @property
    def _promised(self) -> str:
        return self.handshake.promised or self._heard.get("commit", {}).get("coin", "")

    def _toss(self, secret: str) -> None:
        ours, hosting = self.handshake.coin, self.handshake.hosting
        pair = (ours, secret) if hosting else (secret, ours)
        self.first = 0 if fairness.host_starts(*pair) == hosting else 1
        self.game = Game(self.rules, [self.layout, None], self.first, [self.defences, frozenset()])

    def _move_in(self, message: Message) -> Volley | Strike:
        if message["type"] == "strike":
            return move_text.read_strike(message["aim"], self.rules.board)
        return Volley(tuple(read_cell(word, self.rules.board) for word in texts(message["cells"])))

    def _answer(self, game: Game, move: Volley | Strike) -> None:
        shots = game.play(move)
        reports = [move_text.report_text(shot.report) for shot in shots]
        self._say("answer", reports=reports)

    def _learn(self, game: Game, move: Volley | Strike, words: list[Any]) -> None:
        reports = tuple(move_text.read_report(word, self.rules, 1) for word in texts(words))
        if isinstance(move, Volley) and Volley.answered(reports).cells != move.cells:
            raise ProtocolError("an answer was about other cells")
        game.play(replace(move, reports=reports))
        self.in_flight = None

    def _audit(self, game: Game, message: Message) -> None:
        salt = hexadecimal(message["salt"], 32)
        sealed = promise(not self.handshake.hosting, salt, message["layout"])
        if sealed == self._heard["commit"]["layout"]:
            self.audit = fairness.audit(game, self.first, self.defences, message["layout"])
        else:
            self.audit = fairness.Audit(
                lambda: tr("Not fair: the layout revealed is not the one committed to.")
            )

    def saved(self) -> dict[str, Any]:
        """These keys are in saved games, so they can never change."""
        return {"pact": asdict(self.handshake), "layout": self._secrets, "log": self.log}

    @classmethod
    def restore(cls, saved: dict[str, Any], rules: Rules) -> "Match":
        """Do again what this side chose and what it heard. The rest follows as it did before."""
        pact = saved["pact"]
        match = cls(
            Handshake(pact["hosting"], pact["salt"], pact["coin"], pact.get("promised", "")), rules
        )
        for ours, message in saved["log"]:
            if not ours:
                match.receive(message)
            elif message["type"] == "commit":
                match.place(*fairness.read_secrets(saved["layout"], rules, 0))
            elif message["type"] in ("fire", "strike"):
                match.play(match._move_in(message))
            elif message["type"] == "resign":
                match.play(Resignation(0))
            elif message["type"] == "stop":
                match.stop()
        return match
