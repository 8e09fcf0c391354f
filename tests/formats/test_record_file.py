import errno
import os
import textwrap
from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from unittest import mock

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.formats import message, records
from game.formats.records import read_record, write_record
from game.formats.text_file import FileError
from game.modes import daily, open_record, practice
from game.modes.hunt import new as new_hunt
from game.play.jobs import Job
from game.play.review import Review
from game.rules import rule_sets
from game.rules.board import Board, Cell
from game.rules.chart_text import BadLine
from game.rules.content.former import FORMER_PERKS
from game.rules.names import plain_name
from game.rules.record import Seat, computer
from game.rules.ships import fleet_of
from game.store import Store
from tests.formats.messages import sent
from tests.helpers import (
    ARMOURY,
    CLASSIC_CELLS,
    ROOT,
    drill,
    fire,
    former_wave,
    new_session,
    play_on,
)

FIXTURES = ROOT / "tests/files/version_1"
EVERY_FIXTURE = sorted((ROOT / "tests/files").glob("version_*/*.txt"))
ARMED = former_wave(3, arsenal=ARMOURY * 2)
ODD_NAMES = fleet_of([(2, "moves"), (1, "end 0, 1: é 船 🚢"), (1, "a  b")])
GAMES = {
    "hunt": (new_hunt(),),
    "daily": (daily.new(date(2027, 1, 1)),),
    "practice": (practice.new(Board(3, 29), ODD_NAMES),),
    "arcade": (ARMED,),
    "salvo": (rule_sets.RULE_SETS["salvo"], Seat(), computer("cadet")),
    "hotseat": (rule_sets.RULE_SETS["russian"], Seat("Zoë"), Seat("first 2")),
}
NEWER = {
    "run": (former_wave(7, "storm", "needle", perks=list(FORMER_PERKS)[::2], arsenal=ARMOURY),),
    "boss": (former_wave(5, "ice", "walrus", perks=list(FORMER_PERKS)[1::2]),),
    "boxed": (rule_sets.RULE_SETS["boxed"], Seat(), computer("cadet")),
    "brazilian": (rule_sets.Rules(shots=3), Seat(), computer("cadet")),
}


def lines_of(record):
    Path("game.txt").unlink(missing_ok=True)
    write_record(Path("game.txt"), record)
    return Path("game.txt").read_text(encoding="utf-8").splitlines()


def read(lines):
    Path("game.txt").write_text("\n".join(lines), encoding="utf-8", errors="replace")
    return read_record(Path("game.txt"))


@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_game_reads_back(name):
    record = play_on(new_session(*GAMES[name])).record
    assert read(lines_of(record)) == record


@pytest.mark.parametrize("name", GAMES | NEWER)
def test_an_unfinished_game_reads_back(name):
    record = play_on(new_session(*(GAMES | NEWER)[name]), turns=25).record
    assert lines_of(record)[0] == "naval-battle record 3"
    assert read(lines_of(record)) == record


def test_wasted_shots_and_endings_read_back():
    session = play_on(new_session(drill(3, 3, [3])), turns=0)
    for cell in (Cell(0, 0), Cell(0, 0), Cell(-1, -1)):
        fire(session, cell)
    session.stop()
    assert read(lines_of(session.record)) == session.record
    duel = play_on(new_session(*GAMES["hotseat"]), turns=3)
    duel.resign()
    assert read(lines_of(duel.record)).game().outcome(0) is duel.game.outcome(0) is not None


@pytest.fixture
def hunt():
    session = new_session(new_hunt())
    for cell in [Cell(0, 0), *CLASSIC_CELLS[9:11]]:
        fire(session, cell)
    return lines_of(session.record)


def test_a_record_is_readable(hunt):
    assert hunt[0] == "naval-battle record 3"
    assert hunt[-5:-1] == ["moves", "fire A1 miss", "fire I2 hit", "fire J2 sunk 3 I2 across"]


def test_saving_it_from_notepad_does_no_harm(hunt):
    Path("notepad.txt").write_bytes(("\r\n".join(hunt) + "\r\n\r\n").encode("utf-16"))
    assert read_record(Path("notepad.txt")) == read(hunt)


def test_a_record_cut_anywhere_is_refused(hunt):
    text = "\n".join(hunt)
    for length in range(0, len(text), 3):
        with pytest.raises(FileError, match=r"line \d+: "):
            read([text[:length]])


@pytest.mark.parametrize(
    ("old", "new", "cause", "at_the_end"),
    [
        ("fire A1 miss", "fire A1 hit", "does not match the layout", False),
        ("fire I2 hit", "fire A1 miss", "not yet fired at", False),
        ("fire A1 miss", "fire Z1 miss", "off the board", False),
        ("variant classic", "board 30 10", "1 to 29", False),
        ("naval-battle record 3", "naval-battle record 4", "newer version", False),
        ("fire A1 miss", "fire B1 miss", "edited", True),
        ("torpedoes 40", "torpedoes 41", "edited", True),
    ],
)
def test_an_edit_is_refused_with_the_line_and_the_cause(hunt, old, new, cause, at_the_end):
    with pytest.raises(FileError, match=cause) as refusal:
        read([new if line == old else line for line in hunt])
    assert refusal.value.line == (len(hunt) if at_the_end else hunt.index(old) + 1)


def test_an_export_never_overwrites(hunt):
    with pytest.raises(FileExistsError):
        write_record(Path("game.txt"), read(hunt))


@cache
def samples():
    store = Store(Path("samples.sqlite"))
    return [lines_of(play_on(new_session(*game, store=store), 5).record) for game in GAMES.values()]


@given(st.integers(1, records.VERSION), st.binary(max_size=200))
def test_any_bytes_are_refused_politely(version, data):
    Path("game.txt").write_bytes(b"naval-battle record %d\n%b\nend 0" % (version, data))
    with pytest.raises(FileError):
        read_record(Path("game.txt"))


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_a_scrambled_record_with_a_good_checksum_is_refused_or_can_be_reviewed(seed):
    rng, pool = Random(seed), [line for lines in samples() for line in lines]
    words = [word for line in pool for word in line.split()] + ["unknown", "0", "remote", ""]
    accepted = 0
    for _ in range(30):
        lines = samples()[seed][:-1]
        at = rng.randrange(1, len(lines))
        parts = lines[at].split(" ")
        parts[rng.randrange(len(parts))] = rng.choice(words)
        lines[at : at + rng.randint(0, 1)] = rng.choice([[], [rng.choice(pool)], [" ".join(parts)]])
        try:
            record = read([*lines, records._seal([line.strip() for line in lines])])
        except FileError as refusal:
            assert refusal.line
        else:
            accepted += 1
            assert Job(Review(record).judging()).finish()
    assert accepted


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.txt")), ids=lambda path: path.stem)
def test_records_of_version_1_still_open(path):
    assert read_record(path).game().over


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.with_name("version_3").glob("*.txt")), ids=lambda path: path.stem
)
def test_records_of_version_3_are_written_back_the_same(path):
    assert lines_of(open_record(path)) == path.read_text("utf-8").splitlines()


@pytest.mark.parametrize("path", EVERY_FIXTURE, ids=lambda path: path.stem)
def test_a_record_of_any_version_can_be_exported_again(path):
    assert read(lines_of(read_record(path))) == read_record(path)


@pytest.mark.parametrize("path", EVERY_FIXTURE, ids=lambda path: path.stem)
def test_a_scrambled_header_of_any_version_opens_or_has_a_line_to_blame(path):
    rng, whole = Random(1), path.read_text("utf-8").splitlines()
    header = whole[: whole.index("moves") + 1]
    words = [*" ".join(header).split(), "unknown", "0", "remote", ""]
    for _ in range(100):
        lines, at = header.copy(), rng.randrange(1, len(header))
        parts = lines[at].split(" ")
        parts[rng.randrange(len(parts))] = rng.choice(words)
        lines[at : at + rng.randint(0, 1)] = rng.choice([[], [" ".join(parts)]])
        try:
            records.parse(lines)
        except BadLine as refusal:
            assert 1 <= refusal.line <= len(lines)


def test_the_size_limit(hunt):
    text = "\n".join(hunt).encode()
    Path("big.txt").write_bytes(text.ljust(2**20))
    assert read_record(Path("big.txt")).moves
    Path("big.txt").write_bytes(text.ljust(2**20 + 1))
    with pytest.raises(FileError, match="KiB"):
        read_record(Path("big.txt"))


def test_switches_that_contradict_each_other_are_refused(hunt):
    with pytest.raises(BadLine, match="marked only"):
        records.parse([hunt[0], "marks-water yes", *hunt[1:-1]])


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.txt")), ids=lambda path: path.stem)
@settings(max_examples=15)
@given(data=st.data())
def test_a_record_reads_in_any_message_and_an_edit_still_shows(path, data):
    text = data.draw(sent(path.read_text("utf-8")))
    assert read([text]) == read_record(path) and records.is_record(Path("game.txt"))
    with pytest.raises(FileError, match="edited"):
        read([text.replace("player person ", "player person Mr ")])


@pytest.mark.parametrize("width", [40, 72])
@pytest.mark.parametrize("path", EVERY_FIXTURE, ids=lambda path: path.stem)
def test_every_record_opens_when_wrapped(path, width):
    lines = path.read_text("utf-8").splitlines()
    assert read([textwrap.fill(line, width) for line in lines]) == read_record(path)


@cache
def hotseat():
    return play_on(new_session(*GAMES["hotseat"]), turns=1).record


PIECES = st.sampled_from([*"`> -+~\xa0\u200b\u200d\ufffd", "Tug", "```", "end 0", "moves"])
NAMES = (st.lists(PIECES).map("".join) | st.text()).map(plain_name).filter(bool)


@given(NAMES, st.sampled_from(["{}", "> {}", "`{}`"]))
@example("Tug`", "{}")
@example("Tug`", "`{}`")
@example("> a  b```", "> {}")
@example("\ufffd", "{}")
def test_any_name_is_exported_and_opens_again(name, quoted):
    record = hotseat()
    fleet = fleet_of((ship.length, name) for ship in record.rules.fleet)
    rules, seats = record.rules.with_fleet(fleet), (Seat(name), Seat("Bob"))
    lines = lines_of(replace(record, rules=rules, seats=seats))
    opened = read([quoted.format(line) for line in lines])
    assert (opened.seats, opened.rules.fleet) == (seats, fleet)


def test_a_fence_may_open_and_close_on_the_records_own_lines(hunt):
    assert read(["```" + "\n".join(hunt) + "```"]) == read(hunt)


def test_a_mebibyte_of_junk_lines_is_refused():
    with pytest.raises(FileError, match="cut short"):
        read(["naval-battle record 1", *["a"] * (2**20 // len(f"a{os.linesep}") - 20), "end 0"])


def test_unwrapping_does_not_copy_the_text_again_for_each_piece(monkeypatch):
    lines = [message.Line(number, "junk") for number in range(1000)]
    made = mock.Mock(wraps=message.Line)
    monkeypatch.setattr(message, "Line", made)
    [joined] = message.unwrap(lines, lambda text: False)
    assert sum(len(call.args[1]) for call in made.call_args_list) == len(joined.text)


def test_a_wrapped_arsenal_is_not_taken_for_moves():
    record = play_on(new_session(former_wave(3, arsenal=ARMOURY * 9)), turns=6).record
    assert read([textwrap.fill(line, 40) for line in lines_of(record)]) == record


@given(
    st.lists(st.sampled_from([*"\n\n >`-", "naval-battle record 1", "end 0", "moves"]) | st.text())
)
def test_any_message_gives_a_record_or_a_line_to_blame(pieces):
    with pytest.raises(FileError, match=r"game\.txt"):
        read(["".join(pieces)])


def test_an_export_to_a_full_disk_leaves_no_file(hunt, monkeypatch):
    record, real = read(hunt), Path.open

    def full(*args, **options):
        file = real(*args, **options)
        file.write = mock.Mock(side_effect=OSError(errno.ENOSPC, "No space left on device"))
        return file

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(Path, "open", full)
        write_record(Path("new.txt"), record)
    assert not Path("new.txt").exists()
