"""What a command line asks to open: a game, a lobby or a record, in one front end."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from random import Random

from game import modes
from game.cli.arguments import NothingToOpen
from game.formats.fleet.choice import chosen_fleet
from game.formats.puzzle_file import read_puzzle
from game.formats.records import write_record
from game.formats.text_file import FileError, printable
from game.modes import arcade, daily, hunt, practice, puzzles
from game.modes.arcade.run import SEEDS
from game.modes.campaign.voyage import Voyage
from game.modes.lobby import Lobby
from game.modes.opening import Opening, Reviewing
from game.net.address import Address, relays_in
from game.play.friends.watch import Stage, Watch
from game.play.jobs import Job
from game.play.profiles import everyone, identify, name_of
from game.play.puzzles.checking import Unsolvable
from game.play.session import Session
from game.play.setup import Setup
from game.rules import Board
from game.rules.content.armoury import COMMANDERS
from game.rules.handicaps import STRENGTHS, Handicap
from game.rules.record import Record, Seat, computer
from game.rules.rule_sets import STANDARD_FLEET, Rules
from game.store import Store, friends, history
from game.store.settings import SettingsKeeper
from game.window import open_window


def start(args: Namespace, rng: Random, store: Store) -> int:
    first = opening(args, rng, store)
    if isinstance(first, Reviewing) and args.export:
        print(export(first.record, args.export))
        return 0
    commander = COMMANDERS.get(args.commander)
    if commander and isinstance(first, Session | Lobby):
        first.appoint(commander)
    if not args.text:
        return open_window(rng, store, first, args.auto_place, args.language)
    if isinstance(first, Reviewing):
        from game.text.analysis import show_review

        return show_review(*first)
    from game.text import meeting, network, playing

    if isinstance(first, Session) and not first.online:
        return playing.play(first, args.auto_place)
    keyboard, site = network.Keyboard(), SettingsKeeper(store).settings.site_address
    session = meeting.meet(first, rng, keyboard, site) if isinstance(first, Lobby) else first
    assert isinstance(session, Session)
    console = network.NetworkConsole(keyboard, session)
    return playing.play_a_friend(console, args.auto_place, commander)


def opening(args: Namespace, rng: Random, store: Store) -> Opening:
    match args.command:
        case "play" if args.mode == "campaign":
            if args.text:
                raise NothingToOpen("Campaign needs the window; leave out --text.")
            return Voyage(store)
        case "play":
            if args.mode == "daily" and (saved := daily.unfinished(store)):
                return modes.resume(saved, rng, store)
            setup = _setup(args, rng, store)
            if args.text and (mode := modes.MODES[setup.mode]).needs_window:
                raise NothingToOpen(f"{mode.title} needs the window; leave out --text.")
            return modes.start(setup, rng, store)
        case "resume":
            return _resume(args.text, rng, store)
        case "review" if args.file:
            return Reviewing(modes.open_record(args.file))
        case "review":
            entry = history.last_finished(store)
            if entry and (saved := store.load(entry.id)):
                return Reviewing(saved.record, entry.seat)
            raise NothingToOpen(store.take_notice() or "There is no finished game to review.")
        case "host" if args.code:
            return Lobby.invite(args.name, _handicapped(args)[0], store, _relays(store))
        case "host":
            address = Address(args.bind, args.port)
            return Lobby.host(args.name, _handicapped(args)[0], address, store)
        case _:  # join
            return Lobby.call(args.name, " ".join(args.address), store, _relays(store))


def _relays(store: Store) -> list[str]:
    return relays_in(SettingsKeeper(store).settings.relays)


def export(record: Record, path: Path) -> str:
    try:
        write_record(path, record)
    except FileExistsError:
        raise FileError(path, "it already exists; choose another name.") from None
    except OSError as error:
        raise FileError(path, f"cannot be written ({error.strerror}).") from None
    return printable(f"The record is in {path}.")


def _resume(in_text: bool, rng: Random, store: Store) -> Session | Lobby:
    """The latest game. One with a friend may be only an invitation, or wait only for its result."""
    watch, skipped = Watch(store), 0
    watch.read_the_store()
    stages = {each.key: each.stage for each in watch.friendships}
    at_rest = Stage.IDLE, Stage.ENDED, None
    waiting = [each for each in friends.entries(store) if stages.get(each.key) not in at_rest]
    friend = next((each for each in waiting if stages[each.key] < Stage.CHECKING), None)
    while (entry := history.unfinished(store, skipped)) and (saved := store.load(entry.id)):
        if friend and friend.touched > entry.played:
            break
        if not (in_text and modes.mode_of(saved.record).needs_window):
            return modes.resume(saved, rng, store)
        skipped += 1
    if waiting:
        return Lobby.of(store, (friend or waiting[0]).key)
    where = " for the terminal" if in_text else ""
    raise NothingToOpen(store.take_notice() or f"There is no unfinished game{where}.")


def _setup(args: Namespace, rng: Random, store: Store) -> Setup:
    match args.mode:
        case "daily":
            return daily.new(daily.today())
        case "hunt":
            return hunt.new(classic=args.layout == "classic", torpedoes=args.torpedoes)
        case "practice":
            fleet, path = chosen_fleet(args.ships)
            return practice.new(_board(args, Board()), fleet, path, args.score_file)
        case "puzzle" if args.file:
            try:
                return Job(puzzles.brought(read_puzzle(args.file))).finish()
            except Unsolvable as error:
                raise FileError(args.file, str(error)) from None
        case "puzzle":
            size, grade = puzzles.chosen(SettingsKeeper(store).settings)
            return Job(puzzles.new(args.size or size, args.grade or grade, rng)).finish()
        case "arcade":
            return arcade.new(rng.randrange(SEEDS) if args.seed is None else args.seed)
    if args.mode == "hotseat":
        rules, own_file = _handicapped(args)
        own = name_of(store, SettingsKeeper(store).settings)
        names = args.names or [own, "Player 1" if own == "Player 2" else "Player 2"]
        players = identify(names, everyone(store), store.id)
        return Setup(
            "hotseat", rules, tuple(map(Seat, names)), fleet_file=own_file, players=players
        )
    rules, own_file = _duel_rules(args)
    # What the admiral has learnt changes from game to game, and a seed must repeat one.
    learns = args.seed is None and SettingsKeeper(store).settings.admiral_learns
    return Setup("duel", rules, (Seat(), computer(args.level)), fleet_file=own_file, learns=learns)


def _board(args: Namespace, usual: Board) -> Board:
    return Board(args.rows or usual.rows, args.cols or usual.cols)


def _handicapped(args: Namespace) -> tuple[Rules, Path | None]:
    """`_duel_rules`, with any help for the second player."""
    rules, own_file = _duel_rules(args)
    if args.handicap:
        rules = Handicap(args.handicap, 1, STRENGTHS.index(args.strength)).added_to(rules)
    return rules, own_file


def _duel_rules(args: Namespace) -> tuple[Rules, Path | None]:
    """And the file that their fleet is from, if it is the player's own."""
    rules = Rules.named(args.rules)
    rules = replace(rules, board=_board(args, rules.board), echo=rules.echo or args.echo)
    if rules.fleet != STANDARD_FLEET and not args.ships:  # these rules bring their own
        return rules, None
    fleet, path = chosen_fleet(args.ships)
    return rules.with_fleet(fleet), path
