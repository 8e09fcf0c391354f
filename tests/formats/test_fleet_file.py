"""Reading ships.txt: the samples, the limits, and generated files."""

import json
from contextlib import suppress
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.fleet import read_fleet
from game.formats.fleet.choice import SHIPPED, chosen_fleet
from game.formats.fleet.rows import MAX_BYTES, MAX_LINE
from game.formats.text_file import FileError
from game.rules.names import MAX_NAME
from game.rules.ships import MAX_LENGTH, MAX_SHIPS

SAMPLES = Path(__file__).parent / "fleets"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
TYPED = json.loads((SAMPLES / "typed.json").read_bytes())

quick = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def ships_in(path):
    return [(ship.length, ship.name) for ship in read_fleet(path)]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("fleet") / "ships.txt"

    def read(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return ships_in(path)

    return read


@pytest.mark.parametrize(("name", "expected"), EXPECTED.items(), ids=list(EXPECTED))
def test_samples(name, expected):
    if "ships" in expected:
        assert ships_in(SAMPLES / name) == [tuple(ship) for ship in expected["ships"]]
        return
    with pytest.raises(FileError, match=rf"{name}.*A good line is") as caught:
        read_fleet(SAMPLES / name)
    assert caught.value.line == expected["refused_at_line"]


@pytest.mark.parametrize("text", TYPED["the same two ships"])
def test_ways_to_write_the_same_fleet(read, text):
    assert read(text) == [(5, "Big Carrier"), (2, "Tug")]


@pytest.mark.parametrize("text", TYPED["two frigates and a tug"])
def test_ways_to_write_a_count(read, text):
    assert read(text) == [(3, "Frigate"), (3, "Frigate"), (2, "Tug")]


@pytest.mark.parametrize("form", ["3 {}", "{} 3", "{}: 3", '"{}",3', "Name\tSize\tID\n{}\t3\t1"])
@pytest.mark.parametrize("name", TYPED["names"])
def test_names_survive(read, form, name):
    assert read(form.format(name)) == [(3, name)]


@pytest.mark.parametrize(("text", "ships"), TYPED["other fleets"].items())
def test_other_fleets(read, text, ships):
    assert [f"{length} {name}" for length, name in read(text)] == ships


@pytest.mark.parametrize(("text", "message"), TYPED["refused"].items())
def test_refusals_give_the_line_and_the_cause(read, text, message):
    with pytest.raises(FileError, match=rf"ships.txt, line {message}.*A good line is"):
        read(text)


def check_example(read, content, error):
    """The line that a refusal offers reads alone, or else with one of the file's own lines."""
    _, offered, example = str(error).rpartition("A good line is: ")
    if not offered:
        return  # The file is not text, so no line would mend it.
    example = example.replace("<Tab>", "\t")
    for line in ["", *content.splitlines()] if isinstance(content, str) else [""]:
        with suppress(FileError):
            if (5, "Aircraft Carrier") in read(f"{line}\n{example}"):
                return
    pytest.fail(f"{example!r} does not read")


BAD_SAMPLES = [(SAMPLES / n).read_bytes() for n in EXPECTED if "ships" not in EXPECTED[n]]


@pytest.mark.parametrize("content", [*TYPED["refused"], *BAD_SAMPLES])
def test_every_example_reads(read, content):
    with pytest.raises(FileError, match="A good line is") as caught:
        read(content)
    check_example(read, content, caught.value)


@pytest.mark.parametrize("delimiter", [",", "\t", " | ", "  ", " ", ": ", " - "])
def test_the_example_for_a_table_reads(read, delimiter):
    for columns in permutations(["No.", "Name", "Size", "Qty", "Letter"], 4):
        if {"Name", "Size"} <= set(columns):
            headings = delimiter.join(columns)
            with pytest.raises(FileError) as caught:
                read(f"{headings}\nRaft")
            check_example(read, f"{headings}\nRaft", caught.value)


@pytest.mark.parametrize(("code", "named"), [("\0", "0000"), ("\x1b", "001B"), ("\ufffd", "FFFD")])
def test_a_stray_code_is_named(read, code, named):
    with pytest.raises(FileError, match=f"line 11: .*U\\+{named}"):
        read("2 Patrol Boat\n" * 10 + f"5 Car{code}rier")


def test_the_example_follows_the_form_of_the_file(read):
    with pytest.raises(FileError, match=r"A good line is: Aircraft Carrier 5$"):
        read("Tug 2\nRaft")


@pytest.mark.parametrize(
    ("write", "limit", "named"),
    [
        (lambda n: "2 Tug\n" * n, MAX_SHIPS, "line 21.*20 ships"),
        (lambda n: f"Name,Size,Count\nTug,2,{n - 1}\nRaft,1,1", MAX_SHIPS, "line 3.*20 ships"),
        (lambda n: f"{n} Tug", MAX_LENGTH, "1 to 29"),
        (lambda n: "2 " + "e\u0301" * n, MAX_NAME, "40 characters"),
        (lambda n: "Name,Size,Notes\n" + "Tug,2,".ljust(n, "z"), MAX_LINE, "1000 characters"),
        (lambda n: "2 Tug\n#".ljust(n, "z"), MAX_BYTES, "64 KiB"),
    ],
)
def test_limits(read, write, limit, named):
    assert read(write(limit))
    with pytest.raises(FileError, match=named):
        read(write(limit + 1))


@pytest.mark.parametrize(("digits", "limit"), [(50, 29), (5000, 1000)])
def test_a_huge_length_is_refused_briefly(read, digits, limit):
    with pytest.raises(FileError, match=rf'line 1: cannot read "9{{40}}\.\.\.".* {limit}'):
        read("9" * digits + " Tug")


@pytest.mark.parametrize("piece", ["1", "1 ", "- ", ", ", '"', "“", "a", "(", " #", "2x", "\u200c"])
@pytest.mark.parametrize("size", [MAX_LINE - 10, MAX_BYTES // 4])
def test_long_lines_of_junk_are_refused(read, piece, size):
    line = "Tug" + piece * (size // len(piece)) + "z\n"
    with pytest.raises(FileError):
        read(line * (MAX_BYTES // len(line.encode())))


def test_default_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert chosen_fleet(None) == (read_fleet(SHIPPED), None)
    assert [length for length, _ in ships_in(SHIPPED)] == [5, 4, 2, 3, 3]
    Path("ships.txt").write_text("2 Tug")
    assert ships_in(chosen_fleet(None)[1]) == [(2, "Tug")]


PIECES = [*"\n\n\t ,;|\"'#-.:()\0\u200b0125²", "Tug", "Name", "Size", "Count", "No", "3 Sloop\n"]
PIECES += ["x", "2 Tugs", " squares", "A1 ", "Name,Size,No\n"]


@quick
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_anything_gives_a_legal_fleet_or_a_message(read, content):
    try:
        ships = read(content)
    except FileError as error:
        assert str(error).isprintable()
        check_example(read, content, error)
        return
    assert 1 <= len(ships) <= MAX_SHIPS
    for length, name in ships:
        assert 1 <= length <= MAX_LENGTH
        assert 1 <= len(name) <= MAX_NAME
        assert name.isprintable()


WORDS = st.sampled_from(["Tug", "Frégate", "O'Hara", "PT-109", "Ship", "Size", "Long", "大和"])
NAMES = st.lists(WORDS, min_size=1, max_size=4).map(" ".join)
FLEETS = st.lists(st.tuples(st.integers(1, MAX_LENGTH), NAMES), min_size=1, max_size=MAX_SHIPS)
FORMS = [
    ("", "{length} {name}"),
    ("", "{name} {length}"),
    ("", "{length}, {name}"),
    ("", "- {name} ({length})"),
    ("", "{index}. {name} - {length}"),
    ("", "{name} = {length}  # note"),
    ("sep=;", '"{length}.0";"{name}";;'),
    ("No. Name Length", "{index} {name} {length}"),
    ("#\tClass\tSize", "{index}\t{name}\t\t{length}"),
    ("| Ship | Letter | Length |\n|---|---|--:|", "| {name} | A | {length} |"),
]


@settings(quick, max_examples=20)
@given(FLEETS, st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]))
def test_generated_fleets_read_back_in_every_form(read, fleet, encoding):
    for heading, form in FORMS:
        rows = [form.format(index=i, length=n, name=name) for i, (n, name) in enumerate(fleet, 1)]
        assert read("\r\n".join([heading, *rows]).encode(encoding)) == fleet
