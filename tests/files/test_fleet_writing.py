from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.files.fleet import read_fleet
from game.files.fleet.writing import storable_name, write_fleet
from game.files.text_file import FileError
from game.words.phrases import named_fleet

FILE = Path("ships.txt")
PAIR = named_fleet([(3, "Sea Duck"), (2, "Tug")])
NAMES = st.text(" _',;#/|=-.x12AHé船\t\u200b", max_size=8).map(storable_name).filter(bool)


def test_a_plain_fleet_is_written_plainly():
    assert write_fleet(FILE, PAIR) is None
    assert FILE.read_text() == "3 Sea Duck\n2 Tug\n"


@given(st.lists(st.tuples(st.integers(1, 29), NAMES), min_size=1, max_size=4))
@example([(1, "Flagship"), (2, "Frigates"), (3, "Corvettes")])
@example([(2, "A1 H"), (3, "Boat #2"), (3, "2x Tug"), (4, 'The "Duck"'), (5, "=1+1")])
def test_any_names_read_back(ships):
    FILE.unlink(missing_ok=True)
    write_fleet(FILE, named_fleet(ships))
    assert read_fleet(FILE) == named_fleet(ships)


def test_a_list_that_was_there_is_kept_once():
    for _ in range(2):
        FILE.write_text("# mine\n4 Ark\n")
        assert write_fleet(FILE, PAIR) == Path("ships-1.txt")
    assert Path("ships-1.txt").read_text() == "# mine\n4 Ark\n"
    assert sorted(Path().iterdir()) == [Path("ships-1.txt"), FILE]


def test_a_fleet_that_would_not_read_back_changes_nothing():
    FILE.write_text("4 Ark\n")
    with pytest.raises(FileError, match="plainer"):
        write_fleet(FILE, named_fleet([(2, "Tug"), (5, "Total")]))
    assert (list(Path().iterdir()), FILE.read_text()) == ([FILE], "4 Ark\n")


def test_a_place_that_cannot_be_written_is_named():
    with pytest.raises(FileError, match=r"ships\.txt: it cannot be written"):
        write_fleet("nowhere" / FILE, PAIR)
