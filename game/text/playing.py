"""One whole game in the terminal."""

import sys

from game.play import phrases
from game.play.session import Session
from game.rules.game import Game, Outcome, Shot
from game.rules.modes import Mode
from game.text import boards
from game.text.aiming import take_aim
from game.text.console import STOP
from game.text.placing import place_fleet


def play(session: Session) -> int:
    """Play to the end, or to the end of input. Returns the exit status."""
    status = 0
    try:
        print(f"Welcome to Naval Battle: {session.mode.name}.")
        if session.setup.fleet_file:
            print(f"Fleet read from {phrases.fleet_source(session.setup.fleet_file)}.")
        if session.placer is not None:
            session.place(place_fleet(session))
        _fight(session)
    except EOFError:
        print()
    except KeyboardInterrupt:
        print()
        status = 130
    finally:
        session.close()
    if session.game:
        _sum_up(session.game)
    if session.trouble:
        print(session.trouble, file=sys.stderr)
        return status or 1
    return status


def _fight(session: Session) -> None:
    game = session.game
    assert game
    if not game.outcome:
        print(_instructions(game.mode))
    while not game.outcome:
        if session.waiting:
            session.work()
        else:
            _show(game)
            if (cells := take_aim(game)) is None:
                game.stop()
            elif cells:
                session.fire(*cells)
        for shots in session.news():
            _tell(session, shots)


def _instructions(mode: Mode) -> str:
    notation = mode.notation
    corner = "bottom left" if notation.origin_at_bottom else "top left"
    lines = [f"Give each target as {notation.form}, from the {corner}, like {notation.example}."]
    if mode.torpedoes:
        ships = ", ".join(f"{ship.name} ({ship.length})" for ship in mode.fleet)
        budget = phrases.count(mode.torpedoes, "torpedo", "torpedoes")
        lines[:0] = [f"Hidden in this ocean: {ships}.", f"Sink them all with {budget}."]
    if mode.players > 1:
        lines.insert(0, phrases.rules(mode))
    lines.append("O marks open water, and X a damaged ship.")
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


def _sum_up(game: Game) -> None:
    standing, outcome = game.standing, game.outcome or Outcome.STOPPED
    print()
    # An unfinished game keeps its secret.
    if outcome is not Outcome.STOPPED or (game.mode.drill and game.ocean.layout):
        print(boards.revealed(game.ocean, game.mode.notation))
    if game.torpedoes_left is not None:
        print(f"Torpedoes left: {game.torpedoes_left}")
    print(
        f"{phrases.count(standing.shots, 'shot')}, {standing.accuracy:.0%} on target, "
        f"{standing.score + game.bonus:,} points."
    )
    print(phrases.verdict(outcome))
    if line := phrases.closing_line(game):
        print(line)
