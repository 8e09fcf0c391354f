"""The Daily: one echo hunt for each date, the same for everyone, and scored against par."""

import hashlib
import math
import textwrap
import time
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import count

from game.play.ending import Ending, Step
from game.play.mode import Briefing, Mode, Played
from game.play.setup import Setup
from game.rules import Board, Cell, Rules
from game.rules.force import Force
from game.rules.game import Outcome
from game.rules.layouts.placing import check_layout
from game.rules.refusals import IllegalPlacement
from game.rules.rule_sets import STANDARD_FLEET
from game.rules.ships import Layout, Placement
from game.store import Filing, Saved, Store, history
from game.words.language import tr, tr_count, tr_later
from game.words.notation import EITHER

_RULES = Rules(Board(10, 10), (Force(STANDARD_FLEET),), echo=True)
_A_GOOD_DAY = 25  # shots
_SQUARES_A_LINE = 10
_MISS, _HIT, _SINKING = "🟦🟨🟥"


def today() -> date:
    return date.today()


def new(day: date) -> Setup:
    return Setup("daily", _RULES, variant=str(day))


class Daily(Mode):
    title = tr_later("Daily")
    notation = EITHER
    one_try = True

    def __init__(self, setup: Setup) -> None:
        self.day = date.fromisoformat(setup.variant)
        super().__init__(replace(setup, hidden=daily_layout(self.day)))

    def briefing(self, played: Played | None = None) -> Briefing:
        opening = tr("Sink the fleet in as few shots as you can. Only your first try counts.")
        if played and not played.counts:
            opening = tr("Another try at today's challenge. Only the first one counts.")
        return Briefing(tr("The challenge for {date}", date=self.day), opening)

    def awards(self, played: Played) -> list[str]:
        quick = played.outcome is Outcome.WON and played.game.sides[0].shots <= _A_GOOD_DAY
        return ["medal good-day"] if quick else []

    def filing(self, played: Played) -> Filing:
        """It has no points, unless it was begun under the rules before echo."""
        filing = super().filing(played)
        return replace(filing, score=0) if self.rules.echo else filing

    def ending(self, played: Played) -> Ending:
        ending = super().ending(played)
        days = days_in_a_row(played.store, self.day)
        streak = tr_count("{count} day in a row.", "{count} days in a row.", days)
        tried = streak if played.counts else tr("Only the first try of a day counts.")
        said = [tried, self._next_one()]
        note = " ".join(said)
        share, won = self._share_text(played), played.outcome is Outcome.WON
        if won and played.par:
            over = played.game.sides[0].shots - played.par
            ending = replace(ending, against_par=over, summary=_against_par(over))
            ending = replace(ending, headline=tr("Under par") if over < 0 else tr("All sunk"))
            said.insert(0, ending.summary)
        return replace(
            ending,
            facts=[*ending.facts[: 1 if won else 3], (tr("Par"), str(played.par or "…"))],
            steps=[
                Step("copy", tr("Copy the result")),
                Step("calendar", tr("Calendar")),
                Step("again", tr("Try again")),
            ],
            note=note,
            share=share,
            last_words=(*said, "", share) if played.outcome else (),
        )

    def _next_one(self) -> str:
        midnight = datetime.combine(self.day + timedelta(1), datetime.min.time())
        minutes = math.ceil((midnight.timestamp() - time.time()) / 60)
        if minutes <= 0:
            return tr("The next one is ready.")
        if minutes > 59:
            return tr_count(
                "The next one comes at midnight, in {count} hour.",
                "The next one comes at midnight, in {count} hours.",
                round(minutes / 60),
            )
        return tr_count(
            "The next one comes at midnight, in {count} minute.",
            "The next one comes at midnight, in {count} minutes.",
            minutes,
        )

    def _share_text(self, played: Played) -> str:
        """The shots appear in the order fired, which says nothing about where they went."""
        side = played.game.sides[0]
        reports = (shot.report for shot in played.game.shots())
        squares = "".join(_SINKING if r.wreck else _HIT if r.struck else _MISS for r in reports)
        marks = "\n".join(textwrap.wrap(squares, _SQUARES_A_LINE))
        if played.counts:
            title = tr("Naval Battle daily {date}", date=self.day)
        else:
            title = tr("Naval Battle daily {date} (another try)", date=self.day)
        if side.chart.afloat:
            tally = tr_count(
                "{sunk} of {ships} sunk in {count} shot (par {par})",
                "{sunk} of {ships} sunk in {count} shots (par {par})",
                side.shots,
                sunk=len(side.sunk),
                ships=len(self.rules.fleet),
                par=played.par,
            )
        else:
            tally = tr_count(
                "All sunk in {count} shot (par {par})",
                "All sunk in {count} shots (par {par})",
                side.shots,
                par=played.par,
            )
        return f"{title}\n{tally}\n{marks}"


def _against_par(over: int) -> str:
    if over < 0:
        return tr_count("{count} shot under par!", "{count} shots under par!", -over)
    if over > 0:
        return tr_count("{count} shot over par.", "{count} shots over par.", over)
    return tr("Level with par!")


def daily_layout(day: date) -> Layout:
    """Draw all five ships from a hash, and start again unless they are legal: so it is uniform.

    It is the same everywhere and for ever, so it leans on nothing that could change: not
    `random`, whose methods vary between Python versions, and not the shuffle, which may be tuned.
    """
    for attempt in count():
        digest = hashlib.sha256(f"naval-battle daily {day.isoformat()} {attempt}".encode()).digest()
        draw, layout = int.from_bytes(digest, "big"), []
        for ship in _RULES.fleet:
            draw, spot = divmod(draw, 200)
            layout.append(Placement(ship, Cell(*divmod(spot % 100, 10)), across=spot < 100))
        try:
            check_layout(_RULES, tuple(layout))
        except IllegalPlacement:
            continue
        return tuple(layout)
    raise AssertionError("count() never ends")


def days_in_a_row(store: Store, today: date) -> int:
    """Dailies played to their end on consecutive days. Today's may still be to come."""

    def played(day: date) -> bool:
        entry = history.first_try(store, str(day))
        return bool(entry and entry.state != "open")

    day, count = today if played(today) else today - timedelta(1), 0
    while played(day - timedelta(count)):
        count += 1
    return count


def unfinished(store: Store) -> Saved | None:
    """Today's first try goes on if it was left, so that leaving gains nothing."""
    first = history.first_try(store, str(today()))
    return store.load(first.id) if first and first.state == "open" else None
