from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.chart_file import read_chart
from game.formats.text_file import FileError
from game.rules.board import Board
from game.rules.chart import Chart
from game.store import history
from game.text import boards
from game.text.analysis import show_odds
from game.words.notation import LETTER_NUMBER, ROW_COL, X_Y
from tests.formats.messages import sent
from tests.helpers import open_store
from tests.text.test_duel import EVERY_CELL

TEXT = "afloat 4 3\ntouching yes\n..O...\n.##..X\n......\nO.....\n"


def saved(data):
    path = Path("chart.txt")
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return path


def chart_in(path):
    chart, _ = read_chart(path)
    return chart


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_chart_reads_however_it_was_saved(encoding):
    data = TEXT.lower().replace("\n", "\r\n").encode(encoding)
    assert chart_in(saved(data)) == Chart.parse(TEXT)


def test_a_mistake_is_reported_with_its_line():
    with pytest.raises(FileError, match=r"chart\.txt, line 6: this row has 5 cells"):
        read_chart(saved("\n" + TEXT.replace("......", ".....")))


def test_the_odds_are_shown_with_the_best_shot(capsys):
    assert show_odds(saved("afloat 2\ntouching yes\n.X.O.\n#.OOO\n")) == 0
    assert capsys.readouterr().out.splitlines()[2:] == [
        "       A   B   C   D   E",
        "   1  33   X  33   O   -",
        "   2   #  33   O   O   O",
        "",
        "Best shot: A1 (33%)",
    ]


def test_a_small_chance_is_not_shown_as_none(capsys):
    show_odds(saved("afloat 1\ntouching yes\n" + ("." * 29 + "\n") * 29))
    assert "Best shot: A1 (<1%)" in capsys.readouterr().out


def test_a_finished_game_has_no_best_shot(capsys):
    assert show_odds(saved("afloat\ntouching no\n##\n")) == 0
    assert capsys.readouterr().out == "Every ship is sunk.\n"


def test_an_impossible_chart_is_a_file_error():
    with pytest.raises(FileError, match=r"chart\.txt: no layout fits this chart"):
        show_odds(saved("afloat 3\ntouching yes\n..\n"))


@given(st.binary(max_size=200))
def test_any_bytes_give_a_chart_or_a_file_error(data):
    with suppress(FileError):
        read_chart(saved(data))


EDITS = st.tuples(st.integers(0, len(TEXT)), st.sampled_from(".OX#0129 \n") | st.text(max_size=2))


@given(st.lists(EDITS, max_size=3))
def test_any_edited_chart_gives_odds_or_a_one_line_error(edits):
    text = TEXT
    for place, typed in edits:
        text = text[:place] + typed + text[place + 1 :]
    try:
        assert show_odds(saved(text)) == 0
    except FileError as error:
        assert str(error).isprintable()


def test_the_size_limit(tmp_path):
    path, text = tmp_path / "chart.txt", b"afloat 1\ntouching no\n."
    path.write_bytes(text.ljust(64 * 1024))
    assert chart_in(path).afloat == (1,)
    path.write_bytes(text.ljust(64 * 1024 + 1))
    with pytest.raises(FileError, match="64 KiB"):
        read_chart(path)


ROWS = TEXT.splitlines()[2:]
FACTS = "afloat 4 3\ntouching yes\n"


def grid(top, row, gap):
    return top + "".join(row.format(n, n + 1, gap.join(marks)) for n, marks in enumerate(ROWS))


@pytest.mark.parametrize(
    "text",
    [
        FACTS + grid("   A B C D E F\n", " {1} {2}\n", " "),
        FACTS + grid("  0 1 2 3 4 5\n", "{0} {2}\n", " "),
        FACTS + grid("  ABCDEF\n", "{1} {2}\n", ""),
        FACTS + grid("", "{1}: {2}\n", " "),
        FACTS + grid("", "{2}\n", ", "),
        FACTS + grid(",A,B,C,D,E,F\n", "{1},{2}\n", ",").replace(".", ""),
        FACTS + grid("|   | A | B | C | D | E | F |\n|---|---|\n", "| {1} | {2} |\n", " | "),
        "afloat\t4\t3\n" + grid("\tA\tB\tC\tD\tE\tF\n", "{1}\t{2}\n", "\t").replace(".", ""),
        FACTS
        + "  1 2 3 4 5 6\n"
        + "".join(f"{a} {r}\n" for a, r in zip("ABCD", ROWS, strict=True)),
        TEXT.replace("O", "0"),
        TEXT.replace(".", "~"),
        TEXT.replace("\n", "\n\n"),
        TEXT.replace("afloat 4 3", "Afloat: 4, 3").replace("touching", "Touching:"),
        "\n".join([*ROWS, "Ships afloat: 3, 4."]),
    ],
)
def test_a_chart_reads_as_people_write_it(text):
    assert chart_in(saved(text)) == Chart.parse(TEXT)


@pytest.mark.parametrize("rules", ["standard", "russian"])
def test_the_games_own_board_reads_from_standard_input(command, rules):
    out = command(f"play duel --text --auto-place --seed 1 --rules {rules}", *EVERY_CELL[:25]).out
    store = open_store()
    chart = store.load(history.unfinished(store).id).record.game().sides[0].chart
    assert chart_in(saved(out)) == chart
    assert command("odds -", out) == command(f"odds {saved(str(chart))}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT + "\n" + "\n".join(ROWS), "line 8: a second grid"),
        (FACTS + grid("\n  A B C D E F\n", "{1} {2}\n", " ") * 2, "line 10: a second grid"),
        ("\n".join(ROWS), "line 1: the ships afloat are not given"),
        (FACTS + "".join(f"{row}    {row}\n" for row in ROWS), "line 3: a second grid"),
        (TEXT + "..Q...", "line 7: expected a row.* but found 'Q'"),
        (TEXT + "..\u041d...", "line 7: expected a row.* but found '\u041d'"),
        ("..×...\n......\nafloat 2", "line 1: expected a row.* but found '×'"),
        (FACTS + grid("  A B C\n", "{1} {2}\n", " "), "line 4: this row has 6 cells, under 3"),
        ("afloat 2\nnamed 2 B1\n  0 1\n0 . X", "line 2: 'B1' is no cell.*'row 0, column 0'"),
        (TEXT + "--X---", "line 7: expected a row"),
    ],
)
def test_a_refusal_names_the_right_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        read_chart(saved(text))


@given(sent(TEXT))
def test_a_chart_reads_in_any_message(text):
    assert chart_in(saved(text)) == Chart.parse(TEXT)


def test_the_output_of_a_finished_duel_gives_its_last_chart(command):
    out = command("play duel --text --auto-place", "A1", "resign").out
    assert len(chart_in(saved(out)).unknown()) == 99


def labelled(columns, rows, *facts):
    """Its one hit is in the second row and the fourth column, and only the cell above is open."""
    marks = [". . . .", ". . O X", ". . . O"]
    lines = [f"{label} {row}" for label, row in zip(rows or "   ", marks, strict=True)]
    return saved("\n".join(["afloat 2", *facts, "  " + " ".join(columns), *lines]))


@pytest.mark.parametrize(
    ("columns", "rows", "best", "hit"),
    [
        ("", "", "D1", "D2"),
        ("ABCD", "123", "D1", "D2"),
        ("1234", "ABC", "A4", "B4"),
        ("", "ABC", "A4", "B4"),
        ("ABCD", "012", "D0", "D1"),
        ("ABCD", "321", "D3", "D2"),
        ("0123", "CBA", "C3", "B3"),
        ("АБВГ", "123", "Г1", "Г2"),
        ("ΑΒΓΔ", "123", "Δ1", "Δ2"),
        ("0123", "012", "row 0, column 3", "row 1, column 3"),
        ("0123", "210", "row 2, column 3", "row 1 column 3"),
    ],
)
def test_a_chart_is_read_and_answered_in_its_own_labels(capsys, columns, rows, best, hit):
    path = labelled(columns, rows, f"named 2 {hit}")
    assert "named 2 D2" in str(chart_in(path))
    show_odds(path)
    assert f"Best shot: {best} (100%)" in capsys.readouterr().out


def test_the_table_is_labelled_as_the_file_is(capsys):
    show_odds(saved("afloat 2\n  1 2 3 4\nA . O X O\nB . . . .\nC . . . .\n"))
    assert capsys.readouterr().out.splitlines()[2:] == [
        "       1   2   3   4",
        "   A   -   O   X   O",
        "   B   -   - 100   -",
        "   C   -   -   -   -",
        "",
        "Best shot: B3 (100%)",
    ]


def test_a_chart_typed_on_a_russian_keyboard(capsys):
    show_odds(saved("afloat 2\n  А Б В Г\n1 . . . .\n2 . О Х О\n3 . . О .\n"))  # noqa: RUF001
    assert "Best shot: \N{CYRILLIC CAPITAL LETTER VE}1 (100%)" in capsys.readouterr().out


@pytest.mark.parametrize("notation", [ROW_COL, X_Y, LETTER_NUMBER])
def test_the_terminals_boards_keep_their_labels(notation):
    board = Board(12, 29)
    rows = [[" "] * board.cols for _ in range(board.rows)]
    _, labels = read_chart(saved("afloat 2\n" + boards._table(rows, board, notation)))
    assert labels.rows == [notation.row_label(row, board) for row in range(board.rows)]
    assert labels.columns == [notation.col_label(col) for col in range(board.cols)]
