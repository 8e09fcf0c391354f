"""Arguments in, one front end started."""

import io
import os
import signal
import sys
from argparse import Namespace
from random import Random

from game import arguments
from game.files.fleet_file import default_fleet_path, read_fleet
from game.files.text_file import FileError
from game.play.session import Session
from game.rules import modes
from game.rules.board import Board
from game.rules.shuffle import NoLayout
from game.text import playing
from game.text.console import ask
from game.window import WindowError, open_window


def main(argv: list[str] | None = None) -> int:
    """Run the `naval-battle` command and return its exit status."""
    _harden_process()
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


def _harden_process() -> None:
    """No stray byte may cause a traceback, and a closed terminal ends a game like Ctrl-C."""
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
    if args.text and not args.command:
        args = arguments.parse([*argv, "play", _choose_mode()])
    rng = Random(args.seed)
    if not args.command:
        return open_window(rng, None)
    session = _session(args, rng)
    if args.auto_place and not session.game:
        session.start(session.shuffle())
    return playing.play(session) if args.text else open_window(rng, session)


def _choose_mode() -> str:
    while (name := ask("Which game, hunt or practice?").lower()) not in ("hunt", "practice"):
        print("Type the name of a game.")
    return name


def _session(args: Namespace, rng: Random) -> Session:
    if args.mode == "hunt":
        return Session(modes.hunt(classic=args.layout == "classic", torpedoes=args.torpedoes), rng)
    path = args.ships or default_fleet_path()
    mode = modes.practice(Board(args.rows, args.cols), read_fleet(path))
    return Session(mode, rng, fleet_file=path, score_file=args.score_file)
