"""One whole game in the terminal."""

import sys

from game.formats.text_file import printable
from game.play.banter import Banter
from game.play.jobs import Job, par
from game.play.session import Session
from game.rules.board import cell_name, cell_names
from game.rules.chart_text import echo_names
from game.rules.game import Game, Shot
from game.rules.ocean import Result
from game.rules.weapons import Commander
from game.store.settings import SettingsKeeper
from game.text import abilities, boards
from game.text.aiming import instructions, take_aim
from game.text.console import Console
from game.text.network import NetworkConsole, offer_rematch
from game.text.placing import place_fleet
from game.words import phrases
from game.words.language import tr_count
from game.words.notation import Notation


def play(session: Session, auto_place: bool) -> int:
    """Play to the end, or to the end of input. Returns the exit status."""
    return _play(session, Console(), auto_place)


def play_a_friend(console: NetworkConsole, auto_place: bool, commander: Commander | None) -> int:
    """The same, with any rematches."""
    while True:
        status = _play(console.session, console, auto_place)
        if status or not (console.contact.may_rematch and (rematch := offer_rematch(console))):
            return status
        if commander:
            rematch.appoint(commander)
        console.session = rematch


def _play(session: Session, console: Console, auto_place: bool) -> int:
    status = 0
    if auto_place:  # first, so that a fleet that cannot fit leaves score.txt alone
        session.place_at_random()
    try:
        _welcome(session)
        if session.placer is not None:
            session.place(place_fleet(session, console))
        while not session.game:
            console.wait(session)
        _fight(session, session.game, console)
        console.finish()
    except EOFError:
        print()
    except KeyboardInterrupt:
        print()
        status = 130
    finally:
        console.leave()
        if status or not (session.online and session.opponent.contact.may_rematch):
            session.close()
    _notices(session)
    if session.game:
        _sum_up(session, session.game)
    elif session.online and session.store.keeps:
        print("To go on later: naval-battle resume")
    if session.score_error:
        print(session.score_error, file=sys.stderr)
        return status or 1
    return status


def _welcome(session: Session) -> None:
    print(f"Welcome to Naval Battle: {session.mode.title}.")
    if path := session.mode.setup.fleet_file:
        print(f"Fleet read from {printable(str(path))}.")
    elif session.rules.drill:
        print("Fleet read from the standard ships.txt.")
    if len(session.seats) > 1:
        print(f"Your opponent is {session.seats[1].name}. {phrases.switches(session.rules)}")
    if help := phrases.handicap(session.rules, session.seats):
        print(help)
    if session.turns_before:
        print("The game goes on from where it was left.")
    if session.opponent.studied:
        print("The admiral has studied where you hid ships in your finished duels.")


def _notices(session: Session) -> None:
    while notice := session.store.take_notice():
        print(notice, file=sys.stderr)


def _fight(session: Session, game: Game, console: Console) -> None:
    told = session.turns_before
    banter = Banter(session, SettingsKeeper(session.store).settings.banter)
    if not game.over:
        print(instructions(session.mode))
        if game.rules.has_commanders:
            print(abilities.introduce(game))
        _quote(session, banter.opening())
    while True:
        _notices(session)
        for shots in game.turns[told:]:
            _tell(session, shots)
            _quote(session, max([banter.after(shot) for shot in shots], key=bool))
        told = len(game.turns)
        if game.over:
            _quote(session, banter.ending(game.outcome(0)))
            return
        if session.waiting:
            console.wait(session)
            continue
        _show(game, session.mode.notation)
        if move := take_aim(session.mode, game, console):
            session.play(move)


def _quote(session: Session, line: str) -> None:
    if line:
        print(f'{session.seats[1].name}: "{line}"')


def _show(game: Game, notation: Notation) -> None:
    side = game.sides[0]
    print()
    if len(game.sides) > 1:
        print("Your fleet", boards.revealed(game.oceans[0], notation), "Enemy waters", sep="\n")
    elif not game.rules.echo:
        print(boards.hidden(game.target(0), notation))
        left = side.torpedoes
        print(f"Shots fired: {side.shots}" if left is None else f"Torpedoes left: {left}")
        return
    print(boards.charted(side.chart, notation))
    print("Lengths afloat:", *side.chart.afloat)
    if not side.chart.touching:
        print("Touching: no")
    if game.rules.echo:
        print("Echoes:", echo_names(side.chart.echoes) or "none")
    for ship in game.rules.force(1).fleet:
        if hits := side.chart.hits_on(ship):
            print(f"Named: {ship.length} {cell_names(hits)} ({ship.name})")
    if game.rules.has_commanders:
        if defended := game.oceans[0].defences:
            print("Your defences:", cell_names(defended))
        print(abilities.charges(game))


def _tell(session: Session, shots: list[Shot]) -> None:
    if strike := shots[0].strike:
        aim = session.mode.notation.name(strike.cell, session.rules.board)
        user = session.seats[shots[0].player].name if shots[0].player else "you"
        print(f"{strike.weapon.name} at {aim}, from {user}: {phrases.strike(shots)}")
        if strike.shows:
            print(f"It gave away a ship at {cell_name(strike.shows)}.")
    for shot in shots:
        if shot.report.result in (Result.CLEAR, Result.SPOTTED):
            continue
        target = session.mode.notation.name(shot.report.cell, session.rules.board)
        if shot.report.cause:
            if shot.report.struck:
                whose, wreck = "your" if shot.player else "their", shot.report.wreck
                deed = f"sinks {whose} {wreck.ship.name}" if wreck else "hits"
                print(f"Lightning at {target} {deed}.")
        elif shot.player:
            print(phrases.incoming(session.seats[shot.player].name, target, shot))
        else:
            if sum(each.torpedo for each in shots) != 1:
                print(f"At {target}:")
            print(*phrases.answer(shot), sep="\n")


def _sum_up(session: Session, game: Game) -> None:
    side, ocean = game.sides[0], game.target(0)
    has_par = game.over and session.mode.one_try
    ending = session.ending(Job(par(game.rules, ocean.layout)).finish() if has_par else None)
    print()
    if game.over and ocean.layout:  # an unfinished game keeps its secret
        print(boards.revealed(ocean, session.mode.notation))
    if side.torpedoes is not None:
        print(f"Torpedoes left: {side.torpedoes}")
    shots = tr_count("{count} shot", "{count} shots", side.shots)
    points = f", {ending.score:,} points" if ending.against_par is None else ""
    print(f"{shots}, {side.accuracy:.0%} on target{points}.")
    if not game.over and session.slot.id and session.store.keeps:
        print("To go on later: naval-battle resume")
    else:
        audit = session.opponent.contact.verdict if game.over else ""
        said = phrases.resignation(session.record), audit, phrases.verdict(ending.outcome)
        print(*filter(None, said), sep="\n")
    if ending.tally and game.over:
        print(f"Games won: you {ending.tally[0]}, {session.seats[1].name} {ending.tally[1]}.")
    for line in ending.last_words:
        print(line)
