"""A chart as people type it, or as the terminal game prints it."""

import re
from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

from game.formats.grid_text import RULE, Labels, cells_in, column_labels, without_labels
from game.formats.message import Line, extract
from game.formats.text_file import FileError, read_lines
from game.rules.board import Board, Cell, cell_name, column_letters
from game.rules.chart import Chart
from game.rules.chart_text import BadLine
from game.words.notation import latin_capitals

MAX_BYTES = 64 * 1024

_FACT = re.compile(r"(?:LENGTHS |SHIPS )?(AFLOAT|TOUCHING)\b[\s:=]*(.*)")
_NAMED = re.compile(r"NAMED\b[\s:=]*(\d[^(]*)")  # the terminal game adds the name in brackets
_ECHOES = re.compile(r"ECHOES(?:\s*[:=]\s*|\s+(?=\S+ +\d|ROW )|$)(.*)")
_LAST_LINE = re.compile(r"--$|TARGET [(\d]")  # a signature follows, or the game's next question
_WIDE_GAP = re.compile(r"[^\s|]+( [^\s|]+)* {3,}[^\s|]+( [^\s|]+)*")
_OTHER_MARKS = {"0": "O", "": ".", "~": ".", "_": ".", "·": ".", "?": "."}
_CELL_NAME = re.compile(r"ROW \w+ +COLUMN \w+|\S+")
_ROW_OF_MARKS = re.compile(r"(\d{1,2}[:)]?)?[.OX#+^0~_·?|;,\s]+\d{0,2}")


def read_chart(path: Path) -> tuple[Chart, Labels]:
    """The chart in a text file, whatever is written round it. Raises FileError."""
    message = [normalize("NFKC", line).upper() for line in read_lines(path, MAX_BYTES)]
    # The terminal game prints the player's own fleet first, and prints both at every turn.
    start = max((n for n, line in enumerate(message) if line.endswith("ENEMY WATERS")), default=0)
    found = extract([""] * start + message[start:], _is_part, _LAST_LINE.match)
    lines = [Line(number, text.rstrip("`")) for number, text in found]
    if not any("\t" in line.text.strip() for line in lines):  # then tabs are only white space
        lines = [Line(number, text.strip()) for number, text in lines if text.strip()]
    named = [line for line in lines if _NAMED.match(line.text)]
    echoes = [line for line in lines if _ECHOES.match(line.text)]
    facts, grid = _sort([line for line in lines if line not in named + echoes])
    if "AFLOAT" not in facts:
        cause = "the ships afloat are not given. Add a line like 'afloat 5 4 3 3 2'."
        raise FileError(path, cause, lines[0].number if lines else 1)
    touching = facts.get("TOUCHING", Line(facts["AFLOAT"].number, "TOUCHING YES"))
    try:
        rows, written = without_labels(grid)
        plain = [facts["AFLOAT"], touching, *_marks(rows)]
        board = Chart.from_lines(plain).board
        if written.columns and len(written.columns) != board.cols:
            cause = f"this row has {board.cols} cells, under {len(written.columns)} labels"
            raise BadLine(rows[0].number, cause)
        labels = _completed(written, board)
        cells = {_spelling(labels.name(cell)): cell for cell in board}
        plain += [_named_hits(line, cells, labels) for line in named]
        plain += [_echoes(line, cells, labels) for line in echoes]
        return Chart.from_lines(plain), labels
    except BadLine as error:
        raise FileError(path, f"{error.cause}.", error.line) from error


def _is_part(text: str) -> bool:
    """As opposed to the words round a chart."""
    is_fact = _FACT.match(text) or _NAMED.match(text) or _ECHOES.match(text)
    if is_fact or _ROW_OF_MARKS.fullmatch(latin_capitals(text)) or column_labels(text):
        return True
    return "." in text and _is_mostly_marks(text) and not _has_a_word(text)  # a row with a slip


def _is_mostly_marks(text: str) -> bool:
    signs = latin_capitals(text).replace(" ", "")
    return len(re.findall(r"[.OX#+0|]", signs)) * 2 >= len(signs)


def _has_a_word(text: str) -> bool:
    return bool(re.search(r"[^\W\d_OX][^\W\d_]|[^\W\d_][^\W\d_OX]", latin_capitals(text)))


def _listed(text: str) -> str:
    return re.sub(r"[,;]|[.]$", " ", text)


def _sort(lines: Sequence[Line]) -> tuple[dict[str, Line], list[Line]]:
    """The two facts, and the lines of the grid."""
    facts: dict[str, Line] = {}
    grid: list[Line] = []
    for number, text in lines:
        if (fact := _FACT.match(text)) and fact[1] not in facts:
            facts[fact[1]] = Line(number, f"{fact[1]} {_listed(fact[2])}")
        elif not RULE.fullmatch(text) and text != "--":
            grid.append(Line(number, text))
    # A line among the rows is kept, to be refused. Words above and below them are not.
    while grid and _is_prose(grid[-1].text):
        grid.pop()
    while grid and _is_prose(grid[0].text):
        grid.pop(0)
    return facts, grid


def _is_prose(text: str) -> bool:
    """A row with a slip in it is still mostly marks, and must not be dropped in silence."""
    return _has_a_word(text) and not _is_part(text) and not _is_mostly_marks(text)


def _completed(written: Labels, board: Board) -> Labels:
    """Rows with no labels are numbered. Columns get letters, unless the rows have them."""
    rows = written.rows or [str(row + 1) for row in range(board.rows)]
    if rows[0].isalpha():
        return Labels(rows, written.columns or [str(col + 1) for col in range(board.cols)])
    return Labels(rows, written.columns or [column_letters(col) for col in range(board.cols)])


def _named_hits(line: Line, cells: dict[str, Cell], labels: Labels) -> Line:
    length, *words = _CELL_NAME.findall(_listed(_NAMED.split(line.text)[1]))
    hits = (_usual_name(word, line, cells, labels) for word in words)
    return Line(line.number, " ".join(["NAMED", length, *hits]))


def _echoes(line: Line, cells: dict[str, Cell], labels: Labels) -> Line:
    words = _CELL_NAME.findall(_listed(_ECHOES.split(line.text)[1]).replace("NONE", ""))
    words[::2] = [_usual_name(word, line, cells, labels) for word in words[::2]]
    return Line(line.number, " ".join(["ECHOES", *words]))


def _usual_name(word: str, line: Line, cells: dict[str, Cell], labels: Labels) -> str:
    """A cell as `Chart` reads it, with letters across and numbers down."""
    if _spelling(word) not in cells:
        example = labels.name(Cell(0, 0))
        raise BadLine(line.number, f"'{word}' is no cell here. Write one like '{example}'")
    return cell_name(cells[_spelling(word)])


def _spelling(name: str) -> str:
    return re.sub(r"\W", "", latin_capitals(name))


def _marks(rows: Sequence[Line]) -> list[Line]:
    """Plain rows of marks, without separators."""
    if rows and all(_WIDE_GAP.fullmatch(text) and len(cells_in(text)) > 3 for _, text in rows):
        raise BadLine(rows[0].number, "a second grid seems to lie beside this one")
    return [Line(number, "".join(map(_mark, cells_in(text)))) for number, text in rows]


def _mark(cell: str) -> str:
    """One that cannot be read stays as it was typed, for the refusal to name."""
    latin = latin_capitals(cell)
    return latin if latin in ("O", "X") else _OTHER_MARKS.get(cell, cell)
