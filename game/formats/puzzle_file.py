"""A puzzle as people type it, and as a short code. `docs/puzzles.md` has both forms."""

import re
from pathlib import Path
from string import ascii_lowercase, digits
from unicodedata import normalize

from game.formats.grid_text import RULE, cells_in, column_labels, without_labels
from game.formats.message import Line, extract
from game.formats.move_text import BadText
from game.formats.text_file import FileError, read_lines
from game.rules import Cell
from game.rules.chart_text import BadLine
from game.rules.puzzles.puzzle import BLANK, GIVENS, LARGEST, SHIP, WATER, Puzzle
from game.rules.ships import MAX_SHIPS
from game.words.language import tr

_MAX_BYTES = 16 * 1024
_KEYS = {"afloat": "AFLOAT|FLEET|SHIPS", "rows": "ROWS?", "columns": "COLUMNS?|COLS?"}
_FACT = re.compile(rf"({'|'.join(_KEYS.values())})\b[\s:=,;]*((?:[-\d?].*)?)")
_TOUCHING = re.compile(r"TOUCHING\b[\s:=,;]*(YES|NO)\W*")
_OTHER_SIGNS = {"": BLANK, "_": BLANK, "-": BLANK, "·": BLANK, "~": WATER, "#": SHIP}
_SIGNATURE = "--"
_FIGURES = digits + ascii_lowercase
_CODE = re.compile(r"\bnb-([0-9a-z]+)-([0-9a-z]+)-([0-9a-z]+)-([0-9a-z]+)")
_IN_A_CODE = "s"  # for a plain ship cell, since a plus would end the word for most programs


def code_of(puzzle: Puzzle) -> str:
    """The fleet, the rows and the columns, then each given after its number of blanks."""
    facts = (puzzle.lengths, puzzle.rows, puzzle.cols)
    signs = dict(puzzle.givens)
    grid = "".join(signs.get(cell, BLANK) for cell in puzzle.board).replace(SHIP, _IN_A_CODE)
    short = re.sub(r"\.+", lambda blanks: str(len(blanks[0])), grid)
    return "-".join(["nb", *("".join(_FIGURES[n] for n in fact) for fact in facts), short])


def read_code(text: str) -> Puzzle:
    """The one in any text. Raises BadText."""
    bad = BadText(tr("this is not a whole puzzle code"))
    if not (code := _CODE.search(re.sub(r"(?<=-)\s+", "", text.lower()))):
        raise bad
    lengths, rows, cols = (tuple(map(_FIGURES.index, part)) for part in code.groups()[:3])
    grid = re.sub(r"[0-9]{1,3}", lambda count: BLANK * int(count[0]), code[4])
    grid = grid.replace(_IN_A_CODE, SHIP)
    if len(grid) != len(rows) * len(cols) or grid.strip(GIVENS):
        raise bad
    return _puzzle(lengths, rows, cols, grid)


def is_puzzle(path: Path) -> bool:
    """Is the file at least meant as one?"""
    try:
        text = "\n".join(read_lines(path, _MAX_BYTES)).lower()
    except FileError:
        return False
    return bool(
        _CODE.search(text) or re.search(r"^\W*col(umn)?s?\W+\d(\d\d|\d?\W+\d)", text, re.MULTILINE)
    )


def read_puzzle(path: Path) -> Puzzle:
    """The one in a text file, whatever is written round it. Raises FileError."""
    message = [normalize("NFKC", line).upper() for line in read_lines(path, _MAX_BYTES)]
    try:
        if _CODE.search(text := "\n".join(message).lower()):
            return read_code(text)
        lines = extract(message, bool, _SIGNATURE.__eq__)
        return _from_lines([line for line in lines if line.text != _SIGNATURE])
    except BadLine as error:
        raise FileError(path, f"{error.cause}.", error.line) from None
    except BadText as error:
        raise FileError(path, f"{error}.") from None


def _from_lines(lines: list[Line]) -> Puzzle:
    facts: dict[str, tuple[int, ...]] = {}
    grid: list[Line] = []
    for line in lines:
        try:
            if not _add_fact(line.text.strip().strip('"'), facts) and _is_of_the_grid(line.text):
                grid.append(line)
        except BadText as error:
            raise BadLine(line.number, str(error)) from None
    for key, example in zip(_KEYS, ("3 2 1 1", "2 0 3 1 1", "1 3 0 2 1"), strict=True):
        if key not in facts:
            raise BadText(tr("a line like '{example}' is missing", example=f"{key} {example}"))
    lengths, rows, cols = (facts[key] for key in _KEYS)
    _check_size(rows, cols)
    signs = [_signs(line, len(cols)) for line in without_labels(grid)[0]]
    if len(signs) != len(rows):
        cause = tr(
            "the grid's rows ({found}) and their counts ({counts}) do not match",
            found=len(signs),
            counts=len(rows),
        )
        raise BadText(cause)
    return _puzzle(lengths, rows, cols, "".join(signs))


def _add_fact(text: str, facts: dict[str, tuple[int, ...]]) -> bool:
    """False if it is none."""
    if touching := _TOUCHING.fullmatch(text):
        if touching[1] == "YES":
            raise BadText(tr("in a puzzle, ships never touch"))
        return True
    if not (fact := _FACT.fullmatch(text)):
        return False
    key = next(key for key, words in _KEYS.items() if re.fullmatch(words, fact[1]))
    if key in facts:
        raise BadText(tr("a second puzzle seems to start here"))
    facts[key] = _numbers(fact[2])
    return True


def _numbers(text: str) -> tuple[int, ...]:
    """A single word of more than two figures is taken as figures that were run together."""
    words = re.findall(r"[^\s,;|]+", text.rstrip("."))
    words = list(words[0]) if len(words) == 1 and len(words[0]) > 2 else words
    if not (words and all(re.fullmatch("[0-9]{1,3}", word) for word in words)):
        raise BadText(tr("expected whole numbers, like '{example}'", example="4 3 3 2"))
    return tuple(map(int, words))


def _is_of_the_grid(text: str) -> bool:
    """A row with a slip in it is still mostly signs, and is kept so that the slip is named."""
    signs = re.sub(r"[\s|;,\d]", "", text).lower()
    if column_labels(text) or not signs:
        return bool(column_labels(text)) or not re.search(r"\d", text)
    known = sum(sign in GIVENS or sign in _OTHER_SIGNS for sign in signs)
    return 3 * known >= 2 * len(signs) and not (RULE.fullmatch(text) and signs.strip("-"))


def _signs(line: Line, width: int) -> str:
    cells = cells_in(line.text.rstrip("`"))
    if not any(cells[width:]):  # a spreadsheet pads every row to its longest
        cells = cells[:width]
    signs = [_OTHER_SIGNS.get(cell, cell.lower()) for cell in cells]
    if unread := [sign for sign in signs if len(sign) > 1 or sign not in GIVENS]:
        cause = tr("'{sign}' is not one of {signs}", sign=unread[0], signs=" ".join(GIVENS))
        raise BadLine(line.number, cause)
    if len(signs) != width:
        cause = tr(
            "this row's cells ({found}) and the columns' counts ({counts}) do not match",
            found=len(signs),
            counts=width,
        )
        raise BadLine(line.number, cause)
    return "".join(signs)


def _check_size(rows: tuple[int, ...], cols: tuple[int, ...]) -> None:
    if max(len(rows), len(cols)) > LARGEST:
        raise BadText(tr("a puzzle is at most {side} × {side}", side=LARGEST))


def _checked_fleet(lengths: tuple[int, ...]) -> tuple[int, ...]:
    if len(lengths) > MAX_SHIPS:
        raise BadText(tr("the limit is {most} ships", most=MAX_SHIPS))
    if not all(1 <= length <= LARGEST for length in lengths):
        raise BadText(tr("a ship's length is 1 to {most}", most=LARGEST))
    return tuple(sorted(lengths, reverse=True))


def _puzzle(
    lengths: tuple[int, ...], rows: tuple[int, ...], cols: tuple[int, ...], grid: str
) -> Puzzle:
    _check_size(rows, cols)
    givens = ((Cell(*divmod(n, len(cols))), sign) for n, sign in enumerate(grid) if sign != BLANK)
    return Puzzle(_checked_fleet(lengths), rows, cols, tuple(givens))
