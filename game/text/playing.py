"""One whole game in the terminal."""

import sys
from collections.abc import Callable

from game.files.fleet import SHIPPED
from game.play import daily, phrases
from game.play.computer import Job, par
from game.play.session import Session
from game.rules.game import Game, Outcome, Shot
from game.text import boards
from game.text.aiming import instructions, take_aim
from game.text.console import Console
from game.text.network import NetworkConsole, may_rematch, offer_rematch
from game.text.placing import place_fleet


def play(session: Session, auto_place: bool) -> int:
    """Play to the end, or to the end of input, and any rematches. Returns the exit status."""
    if not session.remote:
        return _play(session, Console(), session.work, auto_place)
    console = NetworkConsole(session)
    while True:
        status = _play(console.session, console, console.wait, auto_place)
        if not (may_rematch(console.session) and (sequel := offer_rematch(console))):
            return status
        console.session = sequel


def _play(session: Session, console: Console, wait: Callable[[], None], auto_place: bool) -> int:
    """`wait` passes a moment of the other side's turn."""
    status = 0
    if auto_place:  # first, so that a fleet that cannot fit leaves score.txt alone
        session.place_at_random()
    try:
        _welcome(session)
        if session.placer is not None:
            session.place(place_fleet(session, console))
        while not session.game:
            wait()
        _fight(session, session.game, console, wait)
        if isinstance(console, NetworkConsole):
            console.await_reveal()
    except EOFError:
        print()
    except KeyboardInterrupt:
        print()
        status = 130
    finally:
        if status or not may_rematch(session):
            session.close()
    _notices(session)
    if session.game:
        _sum_up(session, session.game)
    if session.score_error:
        print(session.score_error, file=sys.stderr)
        return status or 1
    return status


def _welcome(session: Session) -> None:
    print(f"Welcome to Naval Battle: {session.mode.name}.")
    path = session.setup.fleet_file
    if path and (path != SHIPPED or session.mode.drill):
        print(f"Fleet read from {phrases.fleet_source(path)}.")
    if session.mode.players > 1:
        print(f"Your opponent is {session.seats[1].name}. {phrases.rules(session.mode)}")
    if session.game and session.game.moves:
        print("The game goes on from where it was left.")
    if session.studied:
        print("The admiral has studied where you hid ships in your finished duels.")


def _notices(session: Session) -> None:
    while notice := session.store.take_notice():
        print(notice, file=sys.stderr)


def _fight(session: Session, game: Game, console: Console, wait: Callable[[], None]) -> None:
    if not game.outcome:
        print(instructions(game.mode))
    while True:
        _notices(session)
        for shots in session.news():
            _tell(session, shots)
        if game.outcome:
            return
        if session.waiting:
            wait()
            continue
        _show(game)
        cells = take_aim(game, console)
        if game.outcome:  # the other side resigned meanwhile
            continue
        if cells is None:
            session.stop() if game.mode.drill else session.resign()
        elif cells:
            session.fire(*cells)


def _show(game: Game) -> None:
    notation, chart = game.mode.notation, game.standing.chart
    print()
    if game.mode.players > 1:
        print("Your fleet", boards.revealed(game.oceans[1], notation), "Enemy waters", sep="\n")
        print(boards.charted(chart, notation))
        print("Lengths afloat:", *chart.afloat)
        if not chart.touching:
            print("Touching: no")
        return
    print(boards.hidden(game.ocean, notation))
    if game.torpedoes_left is None:
        print(f"Shots fired: {game.standing.shots}")
    else:
        print(f"Torpedoes left: {game.torpedoes_left}")


def _tell(session: Session, shots: list[Shot]) -> None:
    mode = session.mode
    for shot in shots:
        target = mode.notation.name(shot.report.cell, mode.board)
        if shot.player:
            print(phrases.incoming(session.seats[shot.player].name, target, shot))
            continue
        if len(shots) > 1:
            print(f"At {target}:")
        print(*phrases.answer(shot), sep="\n")


def _sum_up(session: Session, game: Game) -> None:
    standing = game.standing
    print()
    if game.outcome and game.ocean.layout:  # an unfinished game keeps its secret
        print(boards.revealed(game.ocean, game.mode.notation))
    if game.torpedoes_left is not None:
        print(f"Torpedoes left: {game.torpedoes_left}")
    print(
        f"{phrases.count(standing.shots, 'shot')}, {standing.accuracy:.0%} on target, "
        f"{standing.score + game.bonus:,} points."
    )
    if not (outcome := session.outcome):
        saved = session.slot.id and session.store.keeps
        print("To go on later: naval-battle resume" if saved else phrases.verdict(Outcome.STOPPED))
    else:
        said = phrases.resignation(session.record), session.verdict, phrases.verdict(outcome)
        print(*filter(None, said), sep="\n")
        if game.mode.day:
            needs = Job(par(game.mode, game.ocean.layout)).finish()
            print(daily.streak_words(session), daily.next_words(game.mode.day), sep="\n")
            print("", daily.share_text(session, needs), sep="\n")
    if line := phrases.closing_line(game):
        print(line)
