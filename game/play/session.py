"""One game from placement to its end: whose turn it is to do what, and saving as it goes."""

from dataclasses import replace
from random import Random

from game.formats.score_file import DEFAULT_SCORE_FILE, ScoreFile
from game.modes import Kind, kind_of
from game.net.links import link_to
from game.net.peer import Peer
from game.play import table
from game.play.honours import medals
from game.play.mode import Ending, Played
from game.play.opponents import Computer, Opponent, Remote, restore_match
from game.rules import Cell, Game, Rules, random_layout
from game.rules.content.commanders import COMMANDERS, Commander, Orders, random_orders
from game.rules.game import Outcome, Shot
from game.rules.moves import Move, Resignation, Stop, Volley
from game.rules.record import Record
from game.rules.ships import Layout
from game.store import Saved, Slot, Store, history
from game.words.language import tr


class Session:
    """`game` is None until every fleet is placed. Raises NoLayout if a hidden one cannot be.

    Every move is saved before a front end can see it in `game.turns`.
    """

    def __init__(
        self,
        kind: Kind,
        rng: Random,
        store: Store,
        saved: Saved | None = None,
        remote: Remote | None = None,
    ) -> None:
        self.kind, self.rules, self.seats = kind, kind.rules, kind.seats
        self.rng, self.store, self.remote = rng, store, remote
        self.shared = sum(seat.here for seat in kind.seats) > 1
        """Are two people looking at the one screen?"""
        level = kind.seats[-1].level
        self._opponent = remote or (Computer(kind, level, rng, store) if level else Opponent())
        self.studied = self._opponent.studied if isinstance(self._opponent, Computer) else []
        """The player's earlier layouts that the computer has learnt from."""
        self._score = ScoreFile(kind.score_file, store.tell) if kind.score_file else None
        self.game: Game | None = None
        self.turns_before = len(saved.game.turns) if saved else 0
        """How many turns had been played when the game was left."""
        if saved:
            self.slot, self.layouts = saved.slot, list(saved.record.layouts)
            self.orders = list(saved.record.orders)
            self._first, self.assisted = saved.record.first, saved.record.assisted
            if saved.record.moves or not remote:  # else the toss may have come since
                self.game = saved.game
        else:
            self.slot = Slot(private=self._private(), follows=kind.follows)
            self._first, self.assisted = kind.first, False
            self.layouts = [kind.hide(rng)]
            self.layouts += [kind.hidden or self._opponent.hide(kind.rules) for _ in kind.seats[1:]]
            self.orders = []
            if kind.rules.commanders:
                self.orders = [None, self._opponent.orders(kind.rules.of(1), self.layouts[1])]
                if commander := kind.commander(0):
                    self.appoint(commander)
        self._follow(remote.poll(self.game) if remote else [])  # it may have moved since the save
        self._check_for_a_known_layout()

    @classmethod
    def resume(cls, saved: Saved, rng: Random, store: Store) -> "Session":
        """A network game listens, or calls, at the same address as before. Raises NetworkError."""
        remote = None
        if saved.record.seats[-1].remote:
            match, address = restore_match(saved.slot.private)
            remote = Remote(link_to(Peer(saved.record.seats[0].name, match=match), address))
        return cls(kind_of(saved.record, saved.slot.private), rng, store, saved, remote)

    def _private(self) -> dict[str, object]:
        score_file = self.kind.score_file or DEFAULT_SCORE_FILE
        if score_file != DEFAULT_SCORE_FILE:  # the game may be resumed from another folder
            score_file = score_file.absolute()
        return {
            "counts": self.kind.would_count(self.store),
            "learns": self.kind.learns,
            "score_file": str(score_file),
            "players": self.kind.players,
        }

    def _check_for_a_known_layout(self) -> None:
        """Until the game is filed, since two with the same seed can be played in turns."""
        target, slot = self.kind.target(self.record), self.slot
        undecided = target and self.counts and slot.state == "open"
        if undecided and history.seen_before(self.store, target, slot.id):
            slot.private["counts"] = False
            self.store.tell(lambda: tr("You have seen this layout, so the game earns nothing."))

    # How things stand

    @property
    def placer(self) -> int | None:
        """The person who has a fleet to place now."""
        unplaced = (p for p, layout in enumerate(self.layouts) if layout is None)
        return next((player for player in unplaced if self.seats[player].here), None)

    @property
    def shooter(self) -> int:
        """The person who is aiming, now or next."""
        return self.game.turn if self.game and self.seats[self.game.turn].here else 0

    @property
    def waiting(self) -> bool:
        """Is the next move up to someone who is not at this keyboard?"""
        if not self.game or self.game.over:
            return False
        in_flight = self.remote and self.remote.match.in_flight
        return bool(in_flight or not self.seats[self.game.turn].here)

    @property
    def over(self) -> bool:
        return bool(self.game and self.game.over)

    @property
    def status(self) -> str:
        """Anything about the other side that the player should know now."""
        if self.remote and self.over and not self.remote.connected:
            return tr("{name} has left.", name=self.remote.name)
        return self.remote.status if self.remote else ""

    @property
    def counts(self) -> bool:
        """False for a layout that was seen before, and for a network game that never began."""
        return bool(self.remote.match.game if self.remote else self.slot.private.get("counts"))

    @property
    def record(self) -> Record:
        kind, moves = self.kind, tuple(self.game.moves) if self.game else ()
        setup = kind.id, kind.variant, self.rules, self.seats, self._first
        return Record(*setup, tuple(self.layouts), moves, self.assisted, tuple(self.orders))

    def played(self, par: int | None = None) -> Played:
        record = self.record
        game = self.game or record.opening()
        outcome = game.outcome(0)
        if outcome is Outcome.LOST and self.remote and self.remote.cheated:
            outcome = Outcome.STOPPED  # a loss to a cheat is no loss
        studied = bool(self.studied)
        return Played(game, record, outcome, self.store, self.slot, self.counts, studied, par)

    def ending(self, par: int | None = None) -> Ending:
        """The kind's, with whatever the score file or the other side has to add."""
        ending = self.kind.ending(self.played(par))
        if self.score_error:
            return replace(ending, note=self.score_error, tone="bad")
        if self.remote:
            honest = self.remote.layout is not None
            return replace(ending, note=self.remote.verdict, tone="good" if honest else "bad")
        return ending

    @property
    def score_error(self) -> str | None:
        """Why the score could not be written, as a sentence for the player."""
        return self._score.error if self._score else None

    # Placing

    @property
    def placing(self) -> Rules:
        """The rules, with only the placer's ships."""
        return self.rules.of(self.placer or 0)

    def shuffle(self) -> Layout:
        """A random layout of the whole fleet. Raises NoLayout."""
        return random_layout(self.placing, self.rng)

    @property
    def commander(self) -> Commander | None:
        """The placer's, once chosen."""
        orders = self.orders[self.placer] if self.orders and self.placer is not None else None
        return orders.commander if orders else None

    def appoint(self, commander: Commander) -> None:
        """For the placer, if these rules have commanders."""
        if self.orders and self.placer is not None:
            self.orders[self.placer] = Orders(commander)

    def place(self, layout: Layout, defended: frozenset[Cell] | None = None) -> None:
        """A commander or defences that have not been chosen are drawn by lot."""
        assert self.placer is not None
        if self.orders:
            commander = self.commander or self.rng.choice(list(COMMANDERS.values()))
            drawn = random_orders(commander, self.rules.board, layout, self.rng)
            self.orders[self.placer] = drawn if defended is None else Orders(commander, defended)
        self.layouts[self.placer] = tuple(sorted(layout, key=lambda placed: placed.ship.number))
        self._follow([])

    def place_at_random(self) -> None:
        """Every fleet still to be placed here. Raises NoLayout."""
        while self.placer is not None:
            self.place(self.shuffle())

    # Playing

    def play(self, move: Move) -> Shot | None:
        """A move by a person here. A free shot is no move: its answer is returned instead."""
        game = self.game = self.game or self.record.opening()  # one may stop before it begins
        if game.over:  # the other side may just have resigned
            return None
        for cell in move.cells if isinstance(move, Volley) else ():
            if free := game.free_shot(self.shooter, cell):
                return free
        if self._opponent.relays(move):
            self.poll()
        else:
            self._follow([move])
        return None

    def stop(self) -> None:
        """End the game with no winner."""
        self.play(Stop())
        if self.remote:
            self.close()

    def resign(self) -> None:
        self.play(Resignation(self.shooter))

    def assist(self) -> None:
        """The player is about to see the odds or a hint."""
        if not (self.assisted or self.over):
            self.assisted = True
            self.save()

    @property
    def pencilled(self) -> set[Cell]:
        """In a puzzle, cells that the player takes to be water."""
        return {Cell(*cell) for cell in self.slot.private.get("pencilled", ())}

    def pencil(self, cell: Cell) -> None:
        """Mark it, or rub it out."""
        self.slot.private["pencilled"] = sorted(self.pencilled ^ {cell})
        self.save()

    def poll(self) -> None:
        """Give the opponent a few milliseconds. A remote one needs them all the time."""
        self._follow(self._opponent.poll(self.game))

    def _follow(self, moves: list[Move]) -> None:
        """Begin if all is ready, make the moves, save, and only then tell the other side."""
        if self.remote and self.orders:
            self.orders[1] = self.remote.orders(self.rules, None)
        changed = self._begin() or bool(moves)
        for move in moves:
            assert self.game
            self.game.play(move)
        if self.remote:
            self.layouts[1] = self.remote.layout
        if changed or (self.remote and self.remote.unsaved):
            self.save()
        if self.remote:
            self.remote.send()

    def _begin(self) -> bool:
        """True if the game has just begun, with something to lose."""
        if self.game or self.placer is not None or self.layouts[0] is None:
            return False
        orders = self.orders[0] if self.orders else None
        first = self._opponent.first_player(self._first, self.layouts[0], orders)
        if first is None:
            return False
        self._first = first
        self.game = self.record.opening()
        return self.kind.players_place or self.kind.follows is not None or self.rules.puzzle

    # Saving and ending

    def save(self) -> None:
        if not self.seats[0].here:  # the computer's own games are not the player's
            return
        self._check_for_a_known_layout()
        played = self.played()
        filing = self.kind.filing(played)
        if remote := self.remote:
            if not (remote.match.settled or remote.closed):
                filing = replace(filing, state="open")  # a layout has still to cross
            secrets = remote.secrets()
            self.slot.private = {"counts": True} | (secrets if filing.state == "open" else {})
        awards = [*self.kind.awards(played), *medals.earned(played)] if self.over else []
        fresh = self.slot.state == "open" != filing.state
        self.store.save(self.slot, played.record, filing, awards)
        if fresh and self.shared and self.slot.state != "open":
            table.share_result(self.kind, played)
        self._write_score(final=self.over)

    def _write_score(self, final: bool) -> None:
        if self._score:
            self._score.write(self.game.sides[0].shots if self.game else 0, final=final)

    def next_game(self) -> "Session | None":
        """Another like this, or None until `rematch` brings it. Raises NoLayout."""
        if self.remote:
            self.remote.link.peer.ask_rematch()
            return self.rematch()
        return Session(self.kind.next_game(self.over, self.rng), self.rng, self.store)

    def rematch(self) -> "Session | None":
        """The next network game, once both players have asked for it."""
        remote = self.remote.rematch() if self.remote else None
        return Session(self.kind, self.rng, self.store, remote=remote) if remote else None

    def close(self) -> None:
        """Leave the game wherever it stands. Safe to call twice."""
        self._write_score(final=True)
        if self.remote and not self.remote.closed:
            self.poll()
            self.remote.hang_up()
            self.save()
        elif self.game and len(self.game.moves) != self.slot.moves:  # the last save failed
            self.save()
