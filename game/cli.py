"""Arguments in, one front end started."""

import io
import os
import signal
import sys
from argparse import Namespace
from dataclasses import replace
from random import Random

from game import arguments
from game.files.fleet_file import default_fleet_path, read_fleet
from game.files.text_file import FileError
from game.play.seats import Seat, computer
from game.play.session import Session, Setup
from game.rules import modes
from game.rules.board import Board
from game.rules.shuffle import NoLayout
from game.text import playing
from game.text.console import ask
from game.window import WindowError, open_window

_TEXT_MODES = ("hunt", "practice", "duel")


def main(argv: list[str] | None = None) -> int:
    """Run the `naval-battle` command and return its exit status."""
    _prepare_process()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        print(end="", flush=True)  # a closed pipe must show here, not as Python exits
        return status
    except (FileError, NoLayout, WindowError) as error:
        print(f"naval-battle: {error}", file=sys.stderr)
        return 1
    except EOFError:
        return 0
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _prepare_process() -> None:
    """No stray byte may cause a traceback, and a closed terminal ends a game like Ctrl-C."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its arrays are too small to share out
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        if number and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)


def _run(argv: list[str]) -> int:
    args = arguments.parse(argv)
    if args.command == "fleet":
        for ship in read_fleet(args.file):
            print(ship.length, ship.name)
        return 0
    if args.command == "odds":
        from game.text.odds import show_odds  # these two need numpy, which is slow to load

        return show_odds(args.file)
    if args.command == "arena":
        from game.text.arena import show_arena

        return show_arena(args.level, args.shooter, args.games, args.seed, args.json)
    if args.text and not args.command:
        args = arguments.parse([*argv, "play", _choose_mode()])
    rng = Random(args.seed)
    if not args.command:
        return open_window(rng, None)
    session = Session(_setup(args), rng)
    while args.auto_place and session.placer is not None:
        session.place(session.shuffle())
    return playing.play(session) if args.text else open_window(rng, session)


def _choose_mode() -> str:
    while (name := ask(f"Which game: {', '.join(_TEXT_MODES)}?").lower()) not in _TEXT_MODES:
        print("Type the name of a game.")
    return name


def _setup(args: Namespace) -> Setup:
    if args.mode == "hunt":
        return Setup(modes.hunt(classic=args.layout == "classic", torpedoes=args.torpedoes))
    board, path = Board(args.rows, args.cols), args.ships or default_fleet_path()
    if args.mode == "practice":
        mode = modes.practice(board, read_fleet(path))
        return Setup(mode, fleet_file=path, score_file=args.score_file)
    mode = replace(modes.RULE_SETS[args.rules], board=board)
    seats = Seat(), computer(args.level)
    if mode.fleet != modes.STANDARD_FLEET and not args.ships:  # these rules bring their own
        return Setup(mode, seats)
    return Setup(replace(mode, fleet=read_fleet(path)), seats, fleet_file=path)
