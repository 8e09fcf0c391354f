"""A chart as people type it, or as the terminal game prints it."""

import re
from collections.abc import Sequence
from pathlib import Path

from game.files.message import Line, extract
from game.files.text_file import FileError, read_lines
from game.rules.chart import Chart
from game.rules.chart_text import BadLine
from game.words.notation import LETTER_NUMBER, latin_capitals

MAX_BYTES = 64 * 1024

_FACT = re.compile(r"(?:LENGTHS |SHIPS )?(AFLOAT|TOUCHING)\b[\s:=]*(.*)")
_NAMED = re.compile(r"NAMED\b[\s:=]*(\d[^(]*)")  # the terminal game adds the name in brackets
_LAST_LINE = re.compile(r"--$|TARGET [(\d]")  # a signature follows, or the game's next question
_WIDE_GAP = re.compile(r"[^\s|]+( [^\s|]+)* {3,}[^\s|]+( [^\s|]+)*")
_RULE = re.compile(r"[-+=|:\s]*(---|===)[-+=|:\s]*")
_CELL_SEPARATORS = "|;,\t"
_OTHER_MARKS = {"0": "O", "": ".", "~": ".", "_": ".", "·": "."}
_ROW_LABEL = re.compile(r"^[| ]*(0|[1-9]\d?|[A-Z]\b)[ :)]*[,;\t]?")
_ROW_OF_MARKS = re.compile(r"(\d{1,2}[:)]?)?[.OX#+^0~_·|;,\s]+\d{0,2}")


def read_chart(path: Path) -> Chart:
    """The chart in a text file, whatever is written round it. Raises FileError."""
    message = [latin_capitals(line) for line in read_lines(path, MAX_BYTES)]
    # The terminal game prints the player's own fleet first, and prints both at every turn.
    start = max((n for n, line in enumerate(message) if line.endswith("ENEMY WATERS")), default=0)
    lines = list(extract([""] * start + message[start:], _is_part, _LAST_LINE.match))
    if not any("\t" in line.text.strip() for line in lines):  # then tabs are only white space
        lines = [Line(number, text.strip()) for number, text in lines if text.strip()]
    named = [Line(n, f"NAMED {_listed(hits[1])}") for n, t in lines if (hits := _NAMED.match(t))]
    facts, grid = _sort([line for line in lines if not _NAMED.match(line.text)])
    if "AFLOAT" not in facts:
        cause = "the ships afloat are not given. Add a line like 'afloat 5 4 3 3 2'."
        raise FileError(path, cause, lines[0].number if lines else 1)
    touching = facts.get("TOUCHING", Line(facts["AFLOAT"].number, "TOUCHING YES"))
    try:
        return Chart.from_lines([facts["AFLOAT"], touching, *named, *_rows(grid)])
    except BadLine as error:
        raise FileError(path, f"{error.cause}.", error.line) from error


def _is_part(text: str) -> bool:
    """As opposed to the words round a chart."""
    is_fact = _FACT.match(text) or _NAMED.match(text)
    return bool(is_fact or _ROW_OF_MARKS.fullmatch(text) or _is_labels(text))


def _listed(text: str) -> str:
    return re.sub(r"[,;]|[.]$", " ", text)


def _sort(lines: Sequence[Line]) -> tuple[dict[str, Line], list[Line]]:
    """The two facts, and the lines of the grid."""
    facts: dict[str, Line] = {}
    grid: list[Line] = []
    for number, text in lines:
        if (fact := _FACT.match(text)) and fact[1] not in facts:
            facts[fact[1]] = Line(number, f"{fact[1]} {_listed(fact[2])}")
        elif not _RULE.fullmatch(text) and text != "--":
            grid.append(Line(number, text))
    # A line among the rows is kept, to be refused. Words above and below them are not.
    while grid and _is_prose(grid[-1].text):
        grid.pop()
    while grid and _is_prose(grid[0].text):
        grid.pop(0)
    return facts, grid


def _is_prose(text: str) -> bool:
    """A row with a slip in it is still mostly marks, and must not be dropped in silence."""
    marks = sum(c in ".OX#+0|" for c in text)
    has_a_word = re.search(r"[^\W\d_OX][^\W\d_]|[^\W\d_][^\W\d_OX]", text)
    return bool(has_a_word) and not _is_part(text) and marks * 2 < len(text.replace(" ", ""))


def _is_labels(text: str) -> bool:
    """Does the line hold A B C…, 0 1 2… or 1 2 3…, and nothing else?"""
    words = re.findall(r"[^\s|;,]+", text)
    words = list(words[0]) if len(words) == 1 else words
    counted = range(len(words))
    runs = map(LETTER_NUMBER.col_label, counted), map(str, counted), (str(n + 1) for n in counted)
    return len(words) > 1 and words in map(list, runs)


def _rows(grid: Sequence[Line]) -> list[Line]:
    """The grid as plain rows of marks, without its labels or separators."""
    labelled = [line for line in (*grid[:1], *grid[-1:]) if _is_labels(line.text)]
    rows = [line for line in grid if line not in labelled]
    matches = [_ROW_LABEL.match(text) for _, text in rows]
    firsts = [match[1] if match else "?" for match in matches]
    if _is_labels(" ".join(firsts)) or _is_labels(" ".join(firsts[::-1])) or firsts == ["1"]:
        rows = [Line(number, _ROW_LABEL.sub("", text)) for number, text in rows]
    if rows and all(_WIDE_GAP.fullmatch(text) and len(_cells(text)) > 3 for _, text in rows):
        raise BadLine(rows[0].number, "a second grid seems to lie beside this one")
    return [Line(n, "".join(_OTHER_MARKS.get(c, c) for c in _cells(text))) for n, text in rows]


def _cells(row: str) -> list[str]:
    """Between separators, a cell may be empty."""
    for separator in _CELL_SEPARATORS:
        if separator in row:
            row = row.removeprefix("|").removesuffix("|")
            return [cell.strip() for cell in row.split(separator)]
    return list("".join(row.split()))
