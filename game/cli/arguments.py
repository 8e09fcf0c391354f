"""The command line's grammar."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from game import VERSION
from game.formats.score_file import DEFAULT_SCORE_FILE
from game.formats.text_file import printable
from game.net.address import DEFAULT_PORT, EVERY_NETWORK, RELAY_PORT
from game.rules.board import MAX_SIDE
from game.rules.content.armoury import COMMANDERS
from game.rules.handicaps import HANDICAPS, STRENGTHS
from game.rules.names import MAX_NAME, is_visible, plain_text
from game.rules.puzzles.making import FLEETS
from game.rules.puzzles.solving import GRADES
from game.rules.record import DEFAULT_LEVEL, LEVELS
from game.rules.rule_sets import MAX_TORPEDOES, RULE_SETS, TORPEDOES
from game.words import catalogues

_DEFAULT = "default: %(default)s"


class NothingToOpen(Exception):
    """The command is well formed, but cannot be met. The message says why, in one line."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, in place of argparse's usage block."""
        self.exit(2, f"naval-battle: {printable(message)} (see '{self.prog} --help')\n")


def parse(argv: list[str]) -> argparse.Namespace:
    # These may come before or after the command, so no parser may fill in a default for them.
    anywhere = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    anywhere.add_argument("--text", action="store_true", help="play in the terminal")
    anywhere.add_argument("--seed", type=int, metavar="N", help="repeat the same random game")
    anywhere.add_argument("--auto-place", action="store_true", help="place your ships at random")
    anywhere.add_argument(
        "--server", action="append", metavar="URL", help="relays to use, and then no others"
    )
    anywhere.add_argument(
        "--language", type=_language, metavar="CODE",
        help=f"the window's: {', '.join(catalogues.names())}",
    )  # fmt: skip

    parser = _Parser(
        prog="naval-battle",
        description="An arcade Battleship game. With no command, it opens the title screen.",
        parents=[anywhere],
    )
    parser.add_argument("--version", action="version", version=f"naval-battle {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", parents=[anywhere], help="go straight into a game")
    modes = play.add_subparsers(dest="mode", required=True)

    hunt = modes.add_parser("hunt", parents=[anywhere], help="sink five hidden ships")
    hunt.add_argument("--layout", choices=["classic", "random"], default="classic", help=_DEFAULT)
    hunt.add_argument(
        "--torpedoes", type=_number(1, MAX_TORPEDOES), default=TORPEDOES, metavar="N", help=_DEFAULT
    )

    practice = modes.add_parser("practice", parents=[anywhere], help="shoot at your own fleet")
    _add_board_and_fleet(practice)
    practice.add_argument(
        "--score-file", type=Path, metavar="FILE", default=DEFAULT_SCORE_FILE,
        help="where the number of shots goes (default: %(default)s)",
    )  # fmt: skip

    duel = modes.add_parser("duel", parents=[anywhere], help="take turns with the computer")
    _add_level(duel, DEFAULT_LEVEL)
    _add_duel_rules(duel)
    _add_commander(duel)

    modes.add_parser("campaign", parents=[anywhere], help="a voyage through four seas")
    modes.add_parser(
        "arcade", parents=[anywhere], help="a run across three seas, with three bosses"
    )
    modes.add_parser("daily", parents=[anywhere], help="today's hunt, the same for everyone")

    puzzle = modes.add_parser("puzzle", parents=[anywhere], help="find the fleet by its counts")
    puzzle.add_argument("--size", type=_number(min(FLEETS), max(FLEETS)), metavar="N")
    puzzle.add_argument("--grade", choices=GRADES, help="default for both: the last chosen")
    puzzle.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a puzzle of your own")

    hotseat = modes.add_parser("hotseat", parents=[anywhere], help="two players, one computer")
    hotseat.add_argument("--names", nargs=2, type=_name, metavar="NAME")
    _add_handicap(hotseat)
    _add_duel_rules(hotseat)

    commands.add_parser("resume", parents=[anywhere], help="go on with the last unfinished game")

    review = commands.add_parser("review", parents=[anywhere], help="go over a finished game")
    review.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: the last one")
    review.add_argument("--export", type=Path, metavar="FILE", help="write its record instead")

    host = commands.add_parser("host", parents=[anywhere], help="wait for a player on the network")
    host.add_argument("--code", action="store_true", help="get a code that a friend can join by")
    _add_address(host, DEFAULT_PORT)
    host.add_argument("--name", type=_name, default="Host")
    _add_duel_rules(host)
    _add_commander(host)
    _add_handicap(host)

    join = commands.add_parser("join", parents=[anywhere], help="call a player who is hosting")
    join.add_argument("address", nargs="+", metavar="CODE|LINK|ADDRESS[:PORT]")
    join.add_argument("--name", type=_name, default="Guest")
    _add_commander(join)

    _add_address(commands.add_parser("relay", help="run a relay for play by code"), RELAY_PORT)

    odds = commands.add_parser("odds", help="show the odds and the best shot for a chart")
    odds.add_argument("file", type=Path, metavar="FILE", help="- for standard input")

    solve = commands.add_parser("solve", help="print a puzzle's solution, and the steps to it")
    solve.add_argument("file", type=Path, metavar="FILE", help="- for standard input")

    arena = commands.add_parser("arena", help="measure a computer player over many games")
    player = arena.add_mutually_exclusive_group()
    _add_level(player, "admiral")
    player.add_argument("--shooter", metavar="MODULE:CLASS", help="a shooter of your own")
    _add_rule_set(arena)
    arena.add_argument("--games", type=_number(1, 10**7), default=200, metavar="N", help=_DEFAULT)
    arena.add_argument("--seed", type=int, metavar="N", default=argparse.SUPPRESS)
    arena.add_argument("--json", action="store_true", help="print the result as JSON")

    fleet = commands.add_parser("fleet", help="show how a fleet file reads")
    fleet.add_argument("file", type=Path, metavar="FILE")

    defaults = argparse.Namespace(
        text=False, seed=None, auto_place=False, commander=None, server=None, language=""
    )
    args = parser.parse_args(argv, defaults)
    if args.commander and getattr(args, "rules", "commanders") != "commanders":
        parser.error("--commander needs --rules commanders")
    if getattr(args, "mode", "") == "puzzle" and args.file and (args.size or args.grade):
        parser.error("a FILE has its own size and grade")
    return args


def _add_level(parser: argparse._ActionsContainer, default: str) -> None:
    parser.add_argument("--level", choices=LEVELS, default=default, help=_DEFAULT)


def _add_address(parser: argparse.ArgumentParser, port: int) -> None:
    parser.add_argument("--bind", default=EVERY_NETWORK, metavar="ADDRESS", help="default: all")
    parser.add_argument(
        "--port", type=_number(0, 65535), default=port, metavar="N",
        help="default: %(default)s; 0 takes any free one",
    )  # fmt: skip


def _add_handicap(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--handicap", choices=HANDICAPS, help="help for the second player, such as a child"
    )
    parser.add_argument("--strength", choices=STRENGTHS, default="usual", help="the handicap's")


def _add_rule_set(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", choices=RULE_SETS, default="standard", help=_DEFAULT)


def _add_commander(parser: argparse.ArgumentParser) -> None:
    usual = "under the rules 'commanders'; default: the window asks, and the terminal draws lots"
    parser.add_argument("--commander", choices=COMMANDERS, help=usual)


def _add_duel_rules(parser: argparse.ArgumentParser) -> None:
    _add_rule_set(parser)
    parser.add_argument("--echo", action="store_true", help="add echoes to those rules")
    _add_board_and_fleet(parser)


def _add_board_and_fleet(parser: argparse.ArgumentParser) -> None:
    usual = "default: 10, unless the rules have a board of their own"
    for flag in ("--rows", "--cols"):
        parser.add_argument(flag, type=_number(1, MAX_SIDE), metavar="N", help=usual)
    parser.add_argument(
        "--ships", type=Path, metavar="FILE", help="default: ships.txt here, else the standard one"
    )


def _language(text: str) -> str:
    if not (code := catalogues.nearest(text)):
        raise argparse.ArgumentTypeError(f"give one of {', '.join(catalogues.names())}")
    return code


def _name(text: str) -> str:
    name = plain_text(text).strip()
    if len(name) > MAX_NAME or not is_visible(name) or name.count("?") != text.count("?"):
        raise argparse.ArgumentTypeError(f"a name is 1 to {MAX_NAME} plain characters")
    return name


def _number(least: int, most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return convert
