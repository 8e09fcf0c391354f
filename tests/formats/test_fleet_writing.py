from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.formats.fleet import read_fleet
from game.formats.fleet.writing import export_fleet, storable_name
from game.formats.text_file import FileError
from game.rules.ships import fleet_of

HERE = Path()
PAIR = fleet_of([(3, "Sea Duck"), (2, "Tug")])
NAMES = st.text(" _',;#/|=-.x12AHé船\t\u200b", max_size=8).map(storable_name).filter(bool)


def test_a_plain_fleet_is_written_plainly_and_over_nothing():
    Path("fleet-1.txt").write_text("mine")
    assert export_fleet(HERE, PAIR).read_text() == "3 Sea Duck\n2 Tug\n"
    assert Path("fleet-1.txt").read_text() == "mine"


@given(st.lists(st.tuples(st.integers(1, 29), NAMES), min_size=1, max_size=4))
@example([(1, "Flagship"), (2, "Frigates"), (3, "Corvettes")])
@example([(2, "A1 H"), (3, "Boat #2"), (3, "2x Tug"), (4, 'The "Duck"'), (5, "=1+1")])
def test_any_names_read_back(ships):
    assert read_fleet(export_fleet(HERE, fleet_of(ships))) == fleet_of(ships)


def test_a_fleet_that_would_not_read_back_leaves_no_file():
    with pytest.raises(FileError, match="plainer"):
        export_fleet(HERE, fleet_of([(2, "Tug"), (5, "Total")]))
    assert not list(HERE.iterdir())


def test_a_place_that_cannot_be_written_is_named():
    with pytest.raises(FileError, match=r"fleet-1\.txt: it cannot be written"):
        export_fleet(Path("nowhere"), PAIR)
