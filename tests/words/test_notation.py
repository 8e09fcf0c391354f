import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.board import Board, Cell
from game.words.notation import LETTER_NUMBER, ROW_COL, X_Y, MalformedTarget

BOARD = Board(7, 29)
NOTATIONS = [ROW_COL, X_Y, LETTER_NUMBER]


@pytest.mark.parametrize(
    ("notation", "text", "cell"),
    [
        (ROW_COL, "3 5", (3, 5)),
        (ROW_COL, " 3 ,\t5 ", (3, 5)),
        (X_Y, "0,0", (6, 0)),
        (X_Y, "(8, 1)", (5, 8)),
        (X_Y, "-1,-1", (7, -1)),
        (X_Y, "\N{MINUS SIGN}1,+02", (4, -1)),
        (LETTER_NUMBER, "B7", (6, 1)),
        (LETTER_NUMBER, "7b", (6, 1)),
        (LETTER_NUMBER, "\N{CYRILLIC SMALL LETTER VE}7", (6, 1)),
        (LETTER_NUMBER, "\N{GREEK CAPITAL LETTER ETA}2", (1, 7)),
        (LETTER_NUMBER, "z 1", (0, 25)),
        (LETTER_NUMBER, "AC2", (1, 28)),
    ],
)
def test_reading(notation, text, cell):
    assert notation.parse(text, BOARD) == cell


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize("text", ["", "3", "35", "1,2,3", "1.5,2", "x,y", "*", "1,,2", "1_0,2"])
def test_text_that_is_no_target(notation, text):
    with pytest.raises(MalformedTarget, match=notation.example):
        notation.parse(text, BOARD)


@pytest.mark.parametrize("notation", NOTATIONS)
def test_every_name_reads_back(notation):
    assert all(notation.parse(notation.name(cell, BOARD), BOARD) == cell for cell in BOARD)


def test_any_integer_is_a_coordinate():
    assert X_Y.parse("9" * 5000 + ",0", BOARD) not in BOARD
    assert X_Y.parse("0" * 5000 + "1,0", BOARD) == Cell(6, 1)


@given(st.sampled_from(NOTATIONS), st.text())
def test_any_text_is_a_cell_or_malformed(notation, text):
    try:
        assert isinstance(notation.parse(text, BOARD), Cell)
    except MalformedTarget as error:
        assert notation.form in str(error)
