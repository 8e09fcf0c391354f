"""What a catalogue changes, and what it must leave alone."""

from contextlib import closing, contextmanager
from datetime import date, datetime
from gettext import NullTranslations
from pathlib import Path
from random import Random

import pytest

from game.formats.fleet import read_fleet
from game.formats.records import read_record, write_record
from game.formats.score_file import ScoreFile
from game.formats.text_file import FileError
from game.modes import daily, hunt, mode_of
from game.modes.lobby import Lobby
from game.net.address import Address, NetworkError
from game.net.channel import Channel
from game.net.peer import Peer
from game.play.jobs import Job
from game.play.review import Review, words
from game.rules import Board, Rules
from game.rules.record import Seat, computer
from game.rules.refusals import Reason, Refusal
from game.rules.rule_sets import RULE_SETS, STANDARD_FLEET
from game.rules.ships import fleet_of
from game.store import Store
from game.words import language, phrases
from game.words.refusals import cause, explain
from tests.helpers import (
    battle_of,
    former_wave,
    new_session,
    open_store,
    play_on,
    run_to,
    setup_for,
    win,
)
from tests.net.loopback import held_port, run
from tests.net.table import GUEST, HOST, VERIFIED, Table, small


class Marked(NullTranslations):
    """Puts each sentence in «», and a plural's count after it."""

    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, count):
        return f"«{super().ngettext(one, many, count)}»{count}"


@contextmanager
def translated():
    language.use(Marked())
    try:
        yield
    finally:
        language.use(language.ENGLISH)


SETUPS = {
    "hunt": hunt.new(),
    "practice": setup_for(small()),
    "duel": setup_for(RULE_SETS["russian"], Seat(), computer("cadet")),
    "hotseat": setup_for(RULE_SETS["salvo"], Seat("Player 1"), Seat("Player 2")),
    "arcade": battle_of(run_to(1)),
    "former": former_wave(5, plan="owl"),
    "daily": daily.new(date(2026, 12, 25)),
}


# What stays English


@pytest.mark.parametrize("setup", SETUPS.values(), ids=SETUPS)
def test_records_and_the_store_stay_english(setup, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1e9)

    def kept(name):
        with closing(Store(Path(f"{name}.sqlite"))) as store:
            store.id = "ann"
            write_record(Path(name), play_on(new_session(setup, store=store)).record)
            tables = [store.rows(f"SELECT * FROM {each}") for each in ("games", "moves", "totals")]
        assert tables[0] and tables[1]
        return Path(name).read_bytes(), tables

    in_english = kept("english")
    with translated():
        assert kept("translated") == in_english


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({}, None),
        ({"cells": ["Z9"]}, "that cell is off the board"),
        ({"cells": ["A1", "A2"]}, "this turn takes 1 of the cells not yet fired at"),
        ({"reports": ["A1 splash"]}, "expected a cell and its answer, like 'B7 miss'"),
    ],
)
def test_the_wire_stays_english(changes, reason, monkeypatch):
    def tamper(side, message):
        return message | changes if side == GUEST and set(changes) <= set(message) else None

    def wire():
        rng = Random(1)
        monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())
        table = Table(Rules(), tamper=tamper).play()
        return (
            table.channels[HOST].fault,
            table.wire,
            [table.match(side).saved() for side in (0, 1)],
        )

    in_english = wire()
    with translated():
        assert wire() == in_english
    assert in_english[0].partition(": ")[2] == (reason or "")


@pytest.mark.parametrize("name", ["Victory", "{count}", "{0} {", "Captain", "You"])
def test_a_name_that_a_player_chose_is_shown_as_typed(name):
    rules = small().with_fleet(fleet_of([(2, name)]))
    (ship,) = rules.fleet
    with translated():
        session = new_session(rules, Seat(name), Seat(name))
        play_on(session, turns=0).resign()
        assert session.ending().summary == f"«{name} resigned.» «{name} wins!»"
        assert phrases.placed(ship) == f"«Placed the {name}.»"
        refusal = Refusal(Reason.AGROUND, ship=ship)
        assert explain(refusal) == f"«Cannot place the {name}: it would run aground.»"


# What is translated


def test_the_games_own_names_are_translated_and_never_cut():
    seats = Seat(), computer("admiral"), Seat("Player 1", remote=True), Seat("Ann Lee", remote=True)
    with translated():
        called = [phrases.called(seats, player, 5) for player in range(4)]
        assert called == ["«You»", "«Admiral»", "«Player 1»", "Ann"]
        assert phrases.placed(STANDARD_FLEET[0]) == "«Placed the «Aircraft Carrier».»"


def test_plurals_go_through_ngettext():
    with translated():
        assert phrases.size(Board(1, 7)) == "«1 row, «7 columns»7»1"


def test_a_day_has_the_catalogues_month_and_order():
    noon = datetime(2026, 12, 25, 12).timestamp()
    assert phrases.day(noon) == "25 Dec"
    with translated():
        assert phrases.day(noon) == "«25 «Dec»»"


@pytest.mark.parametrize("setup", SETUPS.values(), ids=SETUPS)
def test_all_that_a_mode_says_is_translated(setup):
    with translated():
        session = play_on(new_session(setup))
        ending = session.ending()
        briefing = session.mode.briefing(session.played())
        said = [briefing.subtitle, briefing.opening, ending.headline, ending.summary]
    said += [label for label, _ in ending.facts] + [step.label for step in ending.steps]
    said += filter(None, [ending.note, ending.share])
    assert all(each.startswith("«") for each in said), said


def test_an_offer_is_translated():
    with translated():
        session = win(new_session(former_wave()))
        offer = session.ending().offer
    said, cards = [offer.title, offer.note, offer.skip[0]], offer.cards
    said += [text for card in cards for text in (card.name, card.summary, card.held)]
    assert all(each.startswith("«") for each in said if each), said


def test_you_is_never_a_field_of_a_review():
    record = play_on(new_session(small(), Seat(), computer("cadet"))).record
    with translated():
        for player, start in enumerate(["«You fired at", "««Cadet» fired at"]):
            review = Review(record, player)
            Job(review.thinking()).finish()
            assert words.turn(review, 0, mode_of(record).notation).startswith(start)
            assert "«You»" not in words.par(review)


def test_a_translated_cause_keeps_its_capital():
    class German(NullTranslations):
        def gettext(self, message):
            return "Spiel vorbei."

    refusal = Refusal(Reason.GAME_OVER)
    assert cause(refusal) == "the game is over"
    with translated():
        language.use(German())
        assert cause(refusal) == "Spiel vorbei"


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (read_fleet, "%PDF", "«f: «this is a PDF file. Save it as plain text or CSV.»»"),
        (
            read_fleet,
            "0 {Tug}",
            '«f, line 1: «cannot read "0 {Tug}": «the length must be a whole number from 1 to 29».'
            " A good line is: 5 Aircraft Carrier»»",
        ),
        (
            read_record,
            "naval-battle record 3\nboard soon\nend 0",
            "«f, line 2: «expected a number from 1 to 29»»",
        ),
    ],
)
def test_file_errors_are_translated(read, text, message):
    Path("f").write_text(text)
    with translated(), pytest.raises(FileError) as caught:
        read(Path("f"))
    assert str(caught.value) == message


def test_the_score_files_error_is_translated():
    score = ScoreFile(Path("nowhere/score.txt"), print)
    with translated():
        score.write(3, final=True)
    assert score.error.startswith("«Could not write")


def test_what_was_found_before_the_language_was_chosen_is_translated():
    Path("store").write_text("not a database")
    audit = Table().play().match(HOST).audit
    with closing(Store(Path("store"))) as store, translated():
        assert store.take_notice().startswith("«The saved games were damaged.")
        assert audit.words == f"«{VERIFIED}»"


def test_network_errors_are_translated():
    with translated(), held_port() as address, closing(open_store()) as store:
        with pytest.raises(NetworkError, match="«That is not an address"):
            Address.parse("{}")
        lobby = Lobby.join("Bob", address, store)
        with pytest.raises(NetworkError, match=r"«The connection was refused|«There was no answer"):
            run(lambda: lobby.poll(Random(1)))


def test_a_reason_from_the_wire_is_a_field_of_a_translated_sentence():
    with translated():
        guest = Peer(Channel(False, "Bob"))
        guest.hear(guest.opened(0), b'{"v":3,"type":"bye","reason":"{Victory}"}\n', 0)
    assert guest.problem == "«The other side hung up: {Victory}.»"
