"""Arguments in, one front end started."""

import errno
import io
import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from random import Random

from game.cli import arguments
from game.formats.text_file import FileError, printable
from game.net.address import SERVER_VARIABLE, Address, NetworkError, named_relays
from game.rules.refusals import NoLayout
from game.store import Store, folder
from game.store.error_log import log_error
from game.window import open_window
from game.window.platform import WindowError
from game.words.refusals import explain

_TEXT_MODES = ("hunt", "practice", "duel", "daily")


def main(argv: list[str] | None = None) -> int:
    """Run the `naval-battle` command and return its exit status."""
    _prepare_process()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        print(end="", flush=True)  # a closed pipe must show here, not as Python exits
        return status
    except (FileError, NetworkError, NoLayout, arguments.NothingToOpen, WindowError) as error:
        print(f"naval-battle: {printable(explain(error))}", file=sys.stderr)
        return 1
    except EOFError:
        return 0
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # files answer for their own faults, so this is the terminal
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # a closed pipe, on Windows too
            print(f"naval-battle: {printable(str(error))}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        print(f"naval-battle: {printable(log_error(error))}", file=sys.stderr)
        return 1


def _prepare_process() -> None:
    """No stray byte may cause a traceback, and a closed terminal ends a game like Ctrl-C."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its arrays are too small to share out
    legacy_pipes = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # it was closed, and the next file would take its number
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
            os.set_inheritable(getattr(sys, name).fileno(), True)
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            if legacy_pipes and not stream.isatty():
                stream.reconfigure(encoding="utf-8")
            stream.reconfigure(errors="replace", line_buffering=stream.writable())
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)  # no system has them all
        if number and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)


def _run(argv: list[str]) -> int:
    """Each command imports what it needs: numpy and the games are slow to load."""
    args = arguments.parse(argv)
    if args.server is not None:
        os.environ[SERVER_VARIABLE] = " ".join(url.strip(" ,") or "?" for url in args.server)
    if args.command == "relay":
        from game.text.own_relay import run_relay

        return run_relay(Address(args.bind, args.port))
    if args.command == "fleet":
        from game.formats.fleet import read_fleet

        for ship in read_fleet(args.file):
            print(ship.length, ship.name)
        return 0
    if args.command == "odds":
        from game.text.analysis import show_odds

        return show_odds(args.file)
    if args.command == "solve":
        from game.text.solution import show_solution

        return show_solution(args.file)
    if args.command == "arena":
        from game.ai.workers import Trial
        from game.text.arena import show_arena

        trial = Trial(args.rules, args.level, args.shooter)
        return show_arena(trial, args.games, args.seed, args.json)
    if args.text and not args.command:
        args = arguments.parse([*argv, "play", _choose_mode()])
    named_relays()  # a bad one is refused now, and not in the middle of a game
    with closing(Store(folder.last_used())) as store:
        if not args.command:
            return open_window(Random(args.seed), store, None, args.auto_place, args.language)
        from game.cli import commands

        return commands.start(args, Random(args.seed), store)


def _choose_mode() -> str:
    from game.text.console import Console

    question, advice = f"Which game: {', '.join(_TEXT_MODES)}?", "Type the name of a game."
    while (name := Console().ask(question, advice).lower()) not in _TEXT_MODES:
        print(advice)
    return name
