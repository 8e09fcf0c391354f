import pytest

from game.rules import Board, Cell, Chart
from game.rules.chart_text import BadLine

TEXT = "afloat 4 3\ntouching yes\n..O...\n.##..X\n......\nO.....\n"


def test_text_and_back():
    chart = Chart.parse(TEXT)
    assert (chart.board, chart.afloat, chart.touching) == (Board(4, 6), (4, 3), True)
    assert chart.misses == {Cell(0, 2), Cell(3, 0)}
    assert chart.hits == {Cell(1, 5)}
    assert chart.wrecks == {Cell(1, 1), Cell(1, 2)}
    assert len(chart.unknown()) == 19
    assert str(chart) == TEXT


def test_case_spaces_and_order_do_not_matter():
    loose = "\r\nAfloat 3  4\r\nTouching YES\r\n\r\n. . o . . .\r\n.##..x\r\n......\r\no....."
    assert Chart.parse(loose) == Chart.parse(TEXT)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "lengths afloat"),
        ("afloat 0\ntouching no\n.", 1, "1 to 29"),
        ("afloat 30\ntouching no\n.", 1, "1 to 29"),
        ("afloat" + " 1" * 21 + "\ntouching no\n.", 1, "at most 20"),
        ("afloat 2\n..", 2, "touching yes"),
        ("afloat 2\ntouching no", 3, "expected a row"),
        ("afloat 2\ntouching no\n...\n.?.", 4, "expected a row"),
        ("afloat 2\ntouching no\n...\n..", 4, "2 cells and the first 3"),
        ("afloat 2\ntouching no\n" + "." * 30, 3, "at most 29"),
        ("afloat 2\ntouching no\n" + ".\n" * 30, 32, "at most 29"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, line, cause):
    with pytest.raises(BadLine, match=f"^line {line}: .*{cause}"):
        Chart.parse(text)


def test_a_chart_at_every_limit_reads():
    chart = Chart.parse("afloat" + " 29" * 20 + "\ntouching yes\n" + ("." * 29 + "\n") * 29)
    assert (chart.board, len(chart.afloat)) == (Board(29, 29), 20)
