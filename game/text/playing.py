"""One whole game in the terminal."""

import sys

from game.play import daily, phrases
from game.play.computer import Job, par
from game.play.session import Session
from game.rules.game import Game, Outcome, Shot
from game.rules.modes import Mode
from game.text import boards
from game.text.aiming import RESIGN, take_aim
from game.text.console import STOP
from game.text.network import Watch, may_rematch, offer_rematch
from game.text.placing import place_fleet


def play(session: Session, auto_place: bool) -> int:
    """Play to the end, or to the end of input. Returns the exit status."""
    status, watch = 0, Watch(session)
    if auto_place:  # first, so that a fleet that cannot fit leaves score.txt alone
        session.place_at_random()
    try:
        _welcome(session)
        if session.placer is not None:
            with watch.while_typing():
                layout = place_fleet(session)
            session.place(layout)
        while not session.game:
            watch.wait()
        _fight(session, session.game, watch)
        watch.await_reveal()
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
    if session.trouble:
        print(session.trouble, file=sys.stderr)
        return status or 1
    if may_rematch(session) and (sequel := offer_rematch(session)):
        return play(sequel, auto_place)
    return status


def _welcome(session: Session) -> None:
    print(f"Welcome to Naval Battle: {session.mode.name}.")
    if session.setup.fleet_file:
        print(f"Fleet read from {phrases.fleet_source(session.setup.fleet_file)}.")
    if session.mode.players > 1:
        print(f"Your opponent is {session.seats[1].name}. {phrases.rules(session.mode)}")
    if session.studied:
        print("The admiral has studied where you hid ships in your finished duels.")


def _notices(session: Session) -> None:
    while notice := session.store.take_notice():
        print(notice, file=sys.stderr)


def _fight(session: Session, game: Game, watch: Watch) -> None:
    if not game.outcome:
        print(_instructions(game.mode))
    while True:
        _notices(session)
        for shots in session.news():
            _tell(session, shots)
        if game.outcome:
            return
        if session.waiting:
            watch.wait()
            continue
        _show(game)
        with watch.while_typing():
            cells = take_aim(game)
        if game.outcome:  # the other side resigned meanwhile
            continue
        if cells is None:
            session.stop() if game.mode.drill else session.resign()
        elif cells:
            session.fire(*cells)


def _instructions(mode: Mode) -> str:
    notation = mode.notation
    corner = "bottom left" if notation.origin_at_bottom else "top left"
    lines = [f"Give each target as {notation.form}, from the {corner}, like {notation.example}."]
    if mode.torpedoes:
        ships = ", ".join(f"{ship.name} ({ship.length})" for ship in mode.fleet)
        budget = phrases.count(mode.torpedoes, "torpedo", "torpedoes")
        lines[:0] = [f"Hidden in this ocean: {ships}.", f"Sink them all with {budget}."]
    lines.append("O marks open water, and X a damaged ship.")
    if mode.players > 1:
        lines.append(f"# marks a wreck. Answer '{RESIGN}' to give up.")
    if mode.drill:
        lines.append(f"Every shot counts, wherever it lands. Answer {STOP} to finish.")
    return "\n".join(lines)


def _show(game: Game) -> None:
    notation, chart = game.mode.notation, game.standing.chart
    print()
    if game.mode.players > 1:
        print("Your fleet", boards.revealed(game.oceans[1], notation), "Enemy waters", sep="\n")
        print(boards.charted(chart, notation))
        print("Lengths afloat:", *chart.afloat)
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
    if not game.outcome:
        saved = session.slot.id and session.store.keeps
        print("To go on later: naval-battle resume" if saved else phrases.verdict(Outcome.STOPPED))
    else:
        said = phrases.resignation(session.record), session.verdict, phrases.verdict(game.outcome)
        print(*filter(None, said), sep="\n")
        if game.mode.day:
            needs = Job(par(game.mode, game.ocean.layout)).finish()
            print(daily.streak_words(session), "", daily.share_text(session, needs), sep="\n")
    if line := phrases.closing_line(game):
        print(line)
