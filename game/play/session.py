"""One game from placement to its end: whose turn it is to do what, and saving as it goes."""

import math
from dataclasses import replace
from random import Random

from game.formats.move_text import layout_text
from game.formats.score_file import DEFAULT_SCORE_FILE, ScoreFile
from game.play import profiles
from game.play.ending import Ending
from game.play.honours import medals
from game.play.mode import Mode, Played
from game.play.opponents import Computer, Opponent
from game.rules import Cell, Rules, random_layout
from game.rules.content.armoury import COMMANDERS
from game.rules.force import Force
from game.rules.game import Outcome, Shot
from game.rules.layouts.shuffle import positions
from game.rules.moves import Move, Resignation, Stop, Volley
from game.rules.record import Record
from game.rules.ships import Layout
from game.rules.weapons import Commander
from game.store import Saved, Slot, Store, history
from game.words.language import tr

_MANY_LAYOUTS = 10_000


class Session:
    """`game` is None until every fleet is placed. Raises NoLayout if a hidden one cannot be.

    Every move is saved before a front end can see it in `game.turns`.
    """

    def __init__(
        self,
        mode: Mode,
        rng: Random,
        store: Store,
        saved: Saved | None = None,
        opponent: Opponent | None = None,
    ) -> None:
        self.mode, self.seats, self.rng, self.store = mode, mode.seats, rng, store
        self.shared = sum(seat.here for seat in mode.seats) > 1
        """Are two people looking at the one screen?"""
        level, score_file = mode.seats[-1].level, mode.setup.score_file
        self.opponent = opponent or (Computer(mode, level, rng, store) if level else Opponent())
        self._score = ScoreFile(score_file, store.tell) if score_file else None
        self.slot = saved.slot if saved else self._new_slot()
        self._record = saved.record if saved else self._new_record()
        """Its moves are not kept up to date."""
        self.game = saved.game if saved and not opponent else None
        self.turns_before = len(saved.game.turns) if saved else 0
        """How many turns had been played when the game was left."""
        self._saved_at = self._progress if self.game else None
        self._follow()
        self._check_for_a_known_layout()

    def _new_slot(self) -> Slot:
        setup, store = self.mode.setup, self.store
        earlier = history.waves(store, setup.follows) if setup.follows else []
        tried = self.mode.one_try and history.first_try(store, setup.variant)
        counts = not tried and all(wave.counts for wave in earlier)
        private: dict[str, object] = {
            "counts": counts,
            "learns": setup.learns,
            "players": setup.players,
        }
        if setup.score_file and setup.score_file != DEFAULT_SCORE_FILE:  # it may resume elsewhere
            private["score_file"] = str(setup.score_file.absolute())
        return Slot(private=private, follows=setup.follows)

    def _new_record(self) -> Record:
        setup, rules = self.mode.setup, self.mode.rules
        layouts: tuple[Layout | None, ...] = setup.own, setup.hidden
        if len(self.seats) == 1:
            layouts = (None if rules.drill else setup.hidden or random_layout(rules, self.rng),)
        if self.shared:  # refuse a fleet that cannot fit before anyone starts on it
            random_layout(rules, self.rng)
        return Record(setup.mode, setup.variant, rules, self.seats, setup.first, layouts)

    # How things stand

    @property
    def rules(self) -> Rules:
        """With the commanders chosen so far."""
        return self._record.rules

    @property
    def record(self) -> Record:
        return replace(self._record, moves=tuple(self.game.moves) if self.game else ())

    @property
    def character(self) -> str:
        """Who the computer is, if it is more than a level."""
        return self.mode.character or self.rules.force(1).boss

    @property
    def placer(self) -> int | None:
        """The person who has a fleet to place now."""
        unplaced = (p for p, layout in enumerate(self._record.layouts) if layout is None)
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
        return bool(self.opponent.contact.in_flight) or not self.seats[self.game.turn].here

    @property
    def over(self) -> bool:
        return bool(self.game and self.game.over)

    @property
    def online(self) -> bool:
        return self.seats[-1].remote

    @property
    def counts(self) -> bool:
        """False for a layout that was seen before, and for a network game that never began."""
        return bool(self.slot.private.get("counts"))

    @property
    def may_restart(self) -> bool:
        """A second try now would show the answer to the one that counts."""
        return not (self.online or (self.mode.one_try and self.counts))

    def played(self, par: int | None = None) -> Played:
        game = self.game or self._record.opening()
        outcome = game.outcome(0)
        if outcome is Outcome.LOST and self.opponent.contact.void:
            outcome = Outcome.STOPPED
        return Played(
            game, self.record, outcome, self.store, self.slot, self.counts, par, self.seconds
        )

    def ending(self, par: int | None = None) -> Ending:
        """The mode's, with whatever the score file or the other side has to add."""
        ending = self.mode.ending(self.played(par))
        if par and self.slot.id and self.rules.echo:
            self.store.set_par(self.slot.id, par)
        if self.score_error:
            return replace(ending, note=self.score_error, tone="bad")
        if verdict := self.opponent.contact.verdict:
            return replace(ending, note=verdict, tone="good" if self._record.layouts[1] else "bad")
        return ending

    @property
    def score_error(self) -> str | None:
        """Why the score could not be written, as a sentence for the player."""
        return self._score.error if self._score else None

    # Placing

    @property
    def force(self) -> Force:
        """The placer's."""
        return self.rules.force(self.placer or 0)

    def shuffle(self) -> Layout:
        """A random layout of the placer's whole fleet. Raises NoLayout."""
        return random_layout(self.rules, self.rng, self.placer or 0)

    def appoint(self, commander: Commander) -> None:
        """For the placer, if these rules have commanders."""
        if self.rules.commanders and self.placer is not None:
            rules = self.rules.with_force(self.placer, commander=commander)
            self._record = replace(self._record, rules=rules)

    def place(self, layout: Layout, defences: frozenset[Cell] | None = None) -> None:
        """A commander or defences that have not been chosen are drawn by lot."""
        assert self.placer is not None
        if self.rules.commanders and not self.force.commander:
            self.appoint(self.rng.choice(list(COMMANDERS.values())))
        if defences is None and (defence := self.force.defence):
            defences = defence.laid_at_random(self.rules.board, layout, self.rng)
        in_order = tuple(sorted(layout, key=lambda placed: placed.ship.number))
        self._record = self._record.placing(self.placer, in_order, defences or frozenset())
        self._follow()

    def place_at_random(self) -> None:
        """Every fleet still to be placed here. Raises NoLayout."""
        while self.placer is not None:
            self.place(self.shuffle())

    # Playing

    def play(self, move: Move) -> Shot | None:
        """A move by a person here. A free shot is no move: its answer is returned instead."""
        game = self.game = self.game or self._record.opening()  # one may stop before it begins
        if game.over:  # the other side may just have resigned
            return None
        for cell in move.cells if isinstance(move, Volley) else ():
            if free := game.free_shot(self.shooter, cell):
                return free
        self.opponent.play(game, move)
        self._follow()
        return None

    def stop(self) -> None:
        """End the game with no winner."""
        self.play(Stop())

    def resign(self) -> None:
        self.play(Resignation(self.shooter))

    def assist(self) -> None:
        """The player is about to see the odds or a hint."""
        if not (self._record.assisted or self.over):
            self._record = replace(self._record, assisted=True)
            self.save()

    @property
    def seconds(self) -> int:
        """On a puzzle's clock."""
        return int(self.slot.private.get("seconds", 0))

    def count_a_second(self) -> None:
        self.slot.private["seconds"] = self.seconds + 1
        self.save()

    def poll(self) -> None:
        """Give the opponent a few milliseconds. One that is online needs them all the time."""
        self.opponent.poll(self.game)
        self._follow()

    def _follow(self) -> None:
        """Begin if all is ready, save whatever is new, and only then tell the other side."""
        self._record = self.opponent.deploy(self._record)
        if not self.game and self.placer is None:
            self.game = self.opponent.begin(self._record)
            self._record = self.opponent.deploy(self._record)  # beginning may settle the toss
        if not self.game and self.opponent.contact.called_off:
            self.game = self._record.opening()
            self.game.play(Stop())
        if self._progress != self._saved_at and self._has_begun:
            self.save()
        self.opponent.send()

    @property
    def _progress(self) -> tuple[int | None, int]:
        return len(self.game.moves) if self.game else None, self.opponent.contact.progress

    @property
    def _has_begun(self) -> bool:
        """Is there anything to lose? A hunt with no shot fired is as good as a new one."""
        if not self.game:
            return self.online
        placed = self.rules.drill or (len(self.seats) > 1 and not self.mode.setup.own)
        return bool(self.game.moves or placed or self.slot.follows or self.rules.puzzle)

    # Saving and ending

    @property
    def _target(self) -> str:
        """The layout that the computer hid, unless it could come again by chance."""
        layout, board = self._record.layouts[-1], self.rules.board
        if not layout or self.mode.known_layout or self.mode.one_try or self.online:
            return ""
        if self.rules.force(1).body:  # it has few poses
            return ""
        ways = math.prod(len(positions(board, placed.ship.length, True)) for placed in layout)
        return layout_text(layout) if ways >= _MANY_LAYOUTS else ""

    def _check_for_a_known_layout(self) -> None:
        """Until the game is filed, since two with the same seed can be played in turns."""
        undecided = self.counts and self.slot.state == "open"
        if undecided and history.seen_before(self.store, self._target, self.slot.id):
            self.slot.private["counts"] = False
            self.store.tell(lambda: tr("You have seen this layout, so the game earns nothing."))

    def save(self) -> None:
        if not self.seats[0].here:  # the computer's own games are not the player's
            return
        self._saved_at, was_open, awards = self._progress, self.slot.state == "open", []
        if not self.opponent.keep(self.slot.private):
            return
        self._check_for_a_known_layout()
        played = self.played()
        filing = replace(self.mode.filing(played), target=self._target)
        if was_open and not self.opponent.contact.settled:
            filing = replace(filing, state="open")
        if self.over and not (filing.assisted or self.mode.known_layout):
            awards = [*self.mode.awards(played), *medals.earned(played)]
        self.store.save(self.slot, played.record, filing, awards)
        if was_open and self.slot.state != "open" and not self.online:
            profiles.share_result(self.mode, played)
        self._write_score(final=self.over)

    def _write_score(self, final: bool) -> None:
        if self._score:
            self._score.write(self.game.sides[0].shots if self.game else 0, final=final)

    def next_game(self, rules: Rules | None = None) -> "Session | None":
        """Another like this, or None until `rematch` brings it. Raises NoLayout."""
        if self.opponent.agrees_to_another(rules or self.rules.without_commanders()):
            return self._sequel(None, rules)
        return self.rematch()

    def rematch(self) -> "Session | None":
        """The next game, once an opponent that had to be asked has agreed."""
        opponent = self.opponent.rematch()
        return self._sequel(opponent, opponent.agreed) if opponent else None

    def _sequel(self, opponent: Opponent | None, rules: Rules | None) -> "Session":
        setup = self.mode.next_game(self.over, self.rng)
        mode = type(self.mode)(replace(setup, rules=rules or setup.rules))
        return Session(mode, self.rng, self.store, opponent=opponent)

    def close(self) -> None:
        """Leave the game wherever it stands. Safe to call twice."""
        self._write_score(final=True)
        if self.online:
            self.poll()
        self.opponent.close()
        unsaved = self.game and len(self.game.moves) != self.slot.moves  # the last save failed
        if unsaved or (self.online and self.slot.state == "open"):
            self.save()
