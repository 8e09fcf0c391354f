"""What a command line asks to open: a game, a lobby, a record, or just the title screen."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from random import Random

from game.files.fleet import default_fleet_path, read_fleet
from game.files.records import read_record, write_record
from game.files.settings import SettingsKeeper
from game.files.store import Store, history
from game.files.text_file import FileError, printable
from game.net.address import Address
from game.play import resuming
from game.play.network import Lobby
from game.play.session import Session, Setup
from game.rules import arcade, modes
from game.rules.board import Board
from game.rules.modes import Mode
from game.rules.record import Record
from game.rules.seats import Seat, computer


class NothingToOpen(Exception):
    """The message says why, in one line."""


def opening(args: Namespace, rng: Random, store: Store) -> Session | Lobby | Record | None:
    match args.command:
        case "play":
            session = _new_game(args, rng, store)
            if args.text and not _suits_text(session.mode, session.seats):
                raise NothingToOpen(f"{session.mode.name} needs the window; leave out --text.")
            return session
        case "resume":
            return _resume(args.text, rng, store)
        case "review" if args.file:
            return read_record(args.file)
        case "review":
            entry = history.last_finished(store)
            if entry and (saved := store.load(entry.id)):
                return saved[0]
            raise NothingToOpen(store.take_notice() or "There is no finished game to review.")
        case "host":
            return Lobby.host(args.name, _duel(args).mode, Address(args.bind, args.port), store)
        case "join":
            return Lobby.join(args.name, Address.parse(args.address), store)
    return None


def export(record: Record, path: Path) -> str:
    try:
        write_record(path, record)
    except FileExistsError:
        raise FileError(path, "it already exists; choose another name.") from None
    except OSError as error:
        raise FileError(path, f"cannot be written ({error.strerror}).") from None
    return printable(f"The record is in {path}.")


def _suits_text(mode: Mode, seats: tuple[Seat, ...]) -> bool:
    """The terminal has no weapons, and cannot hide one person's fleet from another."""
    return not mode.wave and not any(seat.here for seat in seats[1:])


def _resume(in_text: bool, rng: Random, store: Store) -> Session:
    skipped = 0
    while (entry := history.unfinished(store, skipped)) and (saved := store.load(entry.id)):
        record, slot = saved
        if not in_text or _suits_text(record.mode, record.seats):
            return resuming.resume(record, slot, rng, store)
        skipped += 1
    where = " for the terminal" * in_text
    raise NothingToOpen(store.take_notice() or f"There is no unfinished game{where}.")


def _new_game(args: Namespace, rng: Random, store: Store) -> Session:
    match args.mode:
        case "daily":
            return resuming.todays_daily(store, rng)
        case "hunt":
            setup = Setup(modes.hunt(classic=args.layout == "classic", torpedoes=args.torpedoes))
        case "practice":
            path = args.ships or default_fleet_path()
            mode = modes.practice(_board(args, Board()), read_fleet(path))
            setup = Setup(mode, fleet_file=path, score_file=args.score_file)
        case "arcade":
            setup = Setup(arcade.first_wave(rng))
        case "duel":
            # What the admiral has learnt changes from game to game, and a seed must repeat one.
            learns = args.seed is None and SettingsKeeper(store).settings.admiral_learns
            setup = replace(_duel(args), seats=(Seat(), computer(args.level)), learns=learns)
        case _:
            duel = _duel(args)
            setup = replace(duel, mode=modes.hotseat(duel.mode), seats=tuple(map(Seat, args.names)))
    return Session(setup, rng, store)


def _board(args: Namespace, usual: Board) -> Board:
    return Board(args.rows or usual.rows, args.cols or usual.cols)


def _duel(args: Namespace) -> Setup:
    preset = modes.RULE_SETS[args.rules]
    mode = replace(preset, board=_board(args, preset.board))
    if mode.fleet != modes.STANDARD_FLEET and not args.ships:  # these rules bring their own
        return Setup(mode)
    path = args.ships or default_fleet_path()
    return Setup(replace(mode, fleet=read_fleet(path)), fleet_file=path)
