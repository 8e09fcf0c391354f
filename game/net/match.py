"""One network game as a state machine: messages in, messages out, and no sockets.

Its whole state follows from its `Handshake`, its layout and its `log`, so saving those saves it.
Player 0 is always this side.
"""

import secrets
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from game.formats import move_text
from game.formats.move_text import BadText, read_cell
from game.net import fairness
from game.net.messages import Message, ProtocolError, hexadecimal, texts
from game.rules import Cell, Game, Rules
from game.rules.board import cell_name
from game.rules.content.armoury import COMMANDERS
from game.rules.moves import Resignation, Strike, Volley
from game.rules.refusals import IllegalMove
from game.rules.ships import Layout
from game.rules.weapons import Commander
from game.words.language import english, tr
from game.words.refusals import cause


def new_secret() -> str:
    return secrets.token_hex(16)


@dataclass(frozen=True)
class Handshake:
    """What the handshake settled, and this side's secrets."""

    hosting: bool
    token: str
    their_name: str
    sent_before: int = 0
    """Messages are counted from the first game on, through every rematch."""
    received_before: int = 0
    salt: str = field(default_factory=new_secret)
    coin: str = field(default_factory=new_secret)


class Match:
    def __init__(self, handshake: Handshake, rules: Rules) -> None:
        self.handshake, self.agreed = handshake, rules
        self.rules = rules
        """With the commanders named so far."""
        self.log: list[tuple[bool, Message]] = []
        """Every message in order, and whether this side sent it."""
        self.layout: Layout | None = None
        self._defences: frozenset[Cell] = frozenset()
        self.game: Game | None = None
        self.first = 0
        self.audit: fairness.Audit | None = None
        self.in_flight: Volley | Strike | None = None
        """This side's move, while its answer is awaited."""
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
        self.layout, self._defences = layout, defences
        if commander:
            self.rules = self.rules.with_force(0, commander=commander)
            self._say("commander", name=commander.id)
        role, handshake = self._role(ours=True), self.handshake
        sealed = fairness.digest(role, handshake.salt, self._secrets)
        self._say("commit", layout=sealed, coin=fairness.digest(role, handshake.coin))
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

    def ask_rematch(self) -> None:
        if self.settled and not self.wants_rematch(0):
            self._say("rematch")

    def wants_rematch(self, player: int) -> bool:
        return "rematch" in (self._heard if player else self._said)

    def rematch(self) -> "Match":
        fresh = replace(self.handshake, salt=new_secret(), coin=new_secret())
        counted = replace(fresh, sent_before=self.sent, received_before=self.received)
        return Match(counted, self.agreed)

    @property
    def _secrets(self) -> str:
        return fairness.secrets_text(
            self.layout or (), self.rules.force().commander, self._defences
        )

    def _say(self, kind: str, **facts: Any) -> None:
        message = self._said[kind] = {"type": kind, **facts}
        self.log.append((True, message))

    def _advance(self) -> None:
        """Send whatever has fallen due."""
        if "commit" in self._said and "commit" in self._heard and "coin" not in self._said:
            self._say("coin", secret=self.handshake.coin)
        if self.game and self.game.over and "reveal" not in self._said:
            self._say("reveal", salt=self.handshake.salt, layout=self._secrets)
        if self.audit and "checked" not in self._said:
            self._say("checked")

    # What the other side does

    @property
    def settled(self) -> bool:
        """Has each side seen the other's layout? Until then, the game is worth calling back for."""
        return "checked" in self._heard

    @property
    def owed(self) -> bool:
        """Is a reply due that needs no thought from the other player?"""
        if not self.game:
            return "coin" in self._said
        return not self.settled if self.game.over else bool(self.in_flight)

    @english()  # the cause of an error is sent to the other side
    def receive(self, message: Message) -> None:
        """Raises ProtocolError, and then nothing has changed."""
        kind, game = message["type"], self.game
        playing = bool(game and not game.over)
        # After this side resigns, an answer and a shot may already be on their way.
        crossed = bool(game and Resignation(0) in game.moves and "reveal" not in self._heard)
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
                case "coin" if "coin" in self._said and not game:
                    self._toss(message["secret"])
                case "fire" | "strike" if game and playing and game.turn == 1:
                    self._answer(game, self._move_in(message))
                case "answer" if game and playing and self.in_flight:
                    self._learn(game, self.in_flight, message["reports"])
                case "resign" if game and not {"resign", "reveal"} & set(self._heard):
                    if playing:
                        game.play(Resignation(1))
                case "fire" | "strike" | "answer" if crossed and self._stale < 2:
                    self._stale += 1
                case "reveal" if game and game.over and not self.audit:
                    self._audit(game, message)
                case "checked" if self.audit and not self.settled:
                    pass
                case "rematch" if self.settled and not self.wants_rematch(1):
                    pass
                case _:
                    raise ProtocolError(f"a '{kind}' message came out of turn")
        except (BadText, IllegalMove) as error:
            raise ProtocolError(f"a '{kind}' message broke the rules: {cause(error)}") from None
        self._heard[kind] = message
        self.log.insert(place, (False, message))  # ahead of any reply to it
        self._advance()

    def _role(self, ours: bool) -> str:
        """Part of every hash, so that one side cannot pass off the other's as its own."""
        return "host" if ours == self.handshake.hosting else "guest"

    def _toss(self, secret: str) -> None:
        promised = self._heard["commit"]["coin"]
        if fairness.digest(self._role(ours=False), hexadecimal(secret, 32)) != promised:
            raise ProtocolError("the coin did not match its commitment")
        ours, hosting = self.handshake.coin, self.handshake.hosting
        pair = (ours, secret) if hosting else (secret, ours)
        self.first = 0 if fairness.host_starts(*pair) == hosting else 1
        self.game = Game(self.rules, [self.layout, None], self.first, [self._defences, frozenset()])

    def _move_in(self, message: Message) -> Volley | Strike:
        if message["type"] == "strike":
            return move_text.read_strike(message["aim"], self.rules.board)
        return Volley(tuple(read_cell(word, self.rules.board) for word in texts(message["cells"])))

    def _answer(self, game: Game, move: Volley | Strike) -> None:
        shots = game.play(move)
        reports = [move_text.report_text(shot.report) for shot in shots]
        self._say("answer", reports=reports)

    def _learn(self, game: Game, move: Volley | Strike, words: list[Any]) -> None:
        reports = tuple(move_text.read_report(word, self.rules) for word in texts(words))
        if isinstance(move, Volley) and Volley.answered(reports).cells != move.cells:
            raise ProtocolError("an answer was about other cells")
        game.play(replace(move, reports=reports))
        self.in_flight = None

    def _audit(self, game: Game, message: Message) -> None:
        salt = hexadecimal(message["salt"], 32)
        sealed = fairness.digest(self._role(ours=False), salt, message["layout"])
        if sealed == self._heard["commit"]["layout"]:
            self.audit = fairness.audit(game, self.first, self._defences, message["layout"])
        else:
            self.audit = fairness.Audit(
                lambda: tr("Not fair: the layout revealed is not the one committed to.")
            )

    # Catching up after a drop

    @property
    def sent(self) -> int:
        return self.handshake.sent_before + sum(ours for ours, _ in self.log)

    @property
    def received(self) -> int:
        return self.handshake.received_before + sum(not ours for ours, _ in self.log)

    def messages_from(self, count: int) -> list[Message]:
        """What the other side lacks, if it has received `count`. Raises ProtocolError."""
        # Of the previous game, only its very last message can still be missing.
        earlier = [{"type": "rematch"}] if self.handshake.sent_before else []
        start = count - self.handshake.sent_before + len(earlier)
        if start < 0 or count > self.sent:
            raise ProtocolError("the two sides remember the game differently")
        return [*earlier, *(message for ours, message in self.log if ours)][start:]

    def saved(self) -> dict[str, Any]:
        """These keys are in saved games, so they can never change."""
        return {"pact": asdict(self.handshake), "layout": self._secrets, "log": self.log}

    @classmethod
    def restore(cls, saved: dict[str, Any], rules: Rules) -> "Match":
        """Do again what this side chose and what it heard. The rest follows as it did before."""
        pact = {each.name: saved["pact"][each.name] for each in fields(Handshake)}
        match = cls(Handshake(**pact), rules)
        for ours, message in saved["log"]:
            if not ours:
                match.receive(message)
            elif message["type"] == "commit":
                match.place(*fairness.read_secrets(saved["layout"], rules))
            elif message["type"] in ("fire", "strike"):
                match.play(match._move_in(message))
            elif message["type"] == "resign":
                match.play(Resignation(0))
            elif message["type"] == "rematch":
                match.ask_rematch()
        return match
