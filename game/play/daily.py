"""The daily challenge's result, fit to show to someone who has yet to play it."""

import math
import time
from datetime import date, datetime, timedelta

from game.play import career, phrases
from game.play.session import Session
from game.rules.game import Outcome
from game.rules.moves import Volley


def streak_words(session: Session) -> str:
    assert session.mode.day
    if not session.counts:
        return "Only the first try of a day counts."
    days = career.days_in_a_row(session.store, session.mode.day)
    return f"{phrases.count(days, 'day')} in a row."


def next_words(day: date) -> str:
    """When the challenge after this day's comes."""
    midnight = datetime.combine(day + timedelta(1), datetime.min.time())
    minutes = math.ceil((midnight.timestamp() - time.time()) / 60)
    if minutes <= 0:
        return "The next one is ready."
    wait = (
        phrases.count(round(minutes / 60), "hour")
        if minutes > 59
        else phrases.count(minutes, "minute")
    )
    return f"The next one comes at midnight, in {wait}."


def share_text(session: Session, par: int) -> str:
    """The shots appear in the order fired, which says nothing about where they went."""
    game = session.game
    assert game
    shots = phrases.count(game.standing.shots, "shot")
    if game.outcome is Outcome.WON:
        result = f"All sunk in {shots}"
    else:
        result = f"{len(game.standing.sunk)} of {len(game.mode.fleet)} sunk in {shots}"
    marks = "".join(
        "#" if report.wreck else "x" if report.struck else "."
        for move in game.moves
        if isinstance(move, Volley)
        for report in move.reports
    )
    title = f"Naval Battle daily {game.mode.day}" + ("" if session.counts else " (another try)")
    return f"{title}\n{result} (par {par})\n{marks}"
