"""One whole game in the terminal."""

import sys

from game.play import phrases
from game.play.session import Session
from game.rules.game import Game, Outcome
from game.rules.modes import Mode
from game.rules.notation import MalformedTarget
from game.text import boards
from game.text.console import STOP, ask
from game.text.placing import place_fleet


def play(session: Session) -> int:
    """Play to the end, or to the end of input. Returns the exit status."""
    status = 0
    try:
        print(f"Welcome to Naval Battle: {session.mode.name}.")
        if session.fleet_file:
            print(f"Fleet read from {phrases.fleet_source(session.fleet_file)}.")
        game = session.game or session.start(place_fleet(session.mode))
        if not game.outcome:
            print(_instructions(session.mode))
        while not game.outcome:
            _turn(game)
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


def _instructions(mode: Mode) -> str:
    notation = mode.notation
    corner = "bottom left" if notation.origin_at_bottom else "top left"
    lines = [f"Give each target as {notation.form}, from the {corner}, like {notation.example}."]
    if mode.torpedoes:
        ships = ", ".join(f"{ship.name} ({ship.length})" for ship in mode.fleet)
        budget = phrases.count(mode.torpedoes, "torpedo", "torpedoes")
        lines[:0] = [f"Hidden in this ocean: {ships}.", f"Sink them all with {budget}."]
    lines.append("O marks open water, and X a damaged ship.")
    if mode.drill:
        lines.append(f"Every shot counts, wherever it lands. Answer {STOP} to finish.")
    return "\n".join(lines)


def _turn(game: Game) -> None:
    mode = game.mode
    print()
    print(boards.hidden(game.ocean, mode.notation))
    if game.torpedoes_left is None:
        print(f"Shots fired: {game.standing.shots}")
    else:
        print(f"Torpedoes left: {game.torpedoes_left}")
    answer = ask(f"Target ({mode.notation.form}):")
    if answer == STOP and mode.drill:
        game.stop()
        return
    try:
        cell = mode.notation.parse(answer, mode.board)
    except MalformedTarget as error:
        print(error)
    else:
        print(*phrases.answer(game.fire(cell)), sep="\n")


def _sum_up(game: Game) -> None:
    assert game.outcome
    standing = game.standing
    print()
    # An abandoned hunt keeps its secret: the classic layout is the same next time.
    if game.outcome is not Outcome.STOPPED or (game.mode.drill and game.ocean.layout):
        print(boards.revealed(game.ocean, game.mode.notation))
    if game.torpedoes_left is not None:
        print(f"Torpedoes left: {game.torpedoes_left}")
    print(
        f"{phrases.count(standing.shots, 'shot')}, {standing.accuracy:.0%} on target, "
        f"{standing.score + game.bonus:,} points."
    )
    print(phrases.verdict(game.outcome))
    if line := phrases.closing_line(game):
        print(line)
