"""Read a fleet file whose rows hold just a length and a name, in either order."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.files.fleet_rows import EXAMPLE, NUMBER, Entry, RowError, counts_up, unquoted
from game.rules.ships import MAX_LENGTH

_UNIT = r"(?: ?(?:cells|squares|spaces|holes|tiles)| (?:cell|square)(?=\)|$))?"
_LABEL = r"(?:(?:length|size)[ :=]+)?"
_LENGTH = rf"""[(\["'“]?{_LABEL}(?P<length>{NUMBER}){_UNIT}[)\]"'”]?"""
# A hyphen that touches the next word is a minus sign or part of a name, as in PT-109.
_GAP = r"(?:[\s,;:=|–—]|[-=]>|-+\s|\.{2,}+)++"
_NAME = r"(?P<name>.+?)"

_BULLET = re.compile(r"[-*+–—]\s+|[•·◦▪●‣]\s*|[-*](?=[^\W\d])")
_LIST_NUMBER = re.compile(r"\d+[.)](?:\s+|(?=[^\W\d]))")
_EXTRA_COLUMN = re.compile(r"[\t;|]|,\S|, +\d|\d *,|/ ?\d+ ")
_SECOND_SHIP = re.compile(r"([^\s:=(]+)[ :=(]+[1-9][):]? +\S")
_TAKES_A_NUMBER = {"type", "class", "mark", "mk", "mk.", "no", "no.", "number", "u", "#"}
_DIMENSIONS = re.compile(r"\b\d+ ?[x×] ?\d+\)?$|^\d+ ?[x×] ?\d+\b")
_MULTIPLIER = re.compile(r"^[x×] |^\d+ ?[x×] | [x×] ?\d+$")


@dataclass(frozen=True)
class Form:
    """A reader for rows that follow one pattern."""

    pattern: str
    example: str

    def match(self, text: str) -> re.Match[str] | None:
        return re.fullmatch(self.pattern, _without_marker(text))

    def read(self, text: str) -> Entry:
        if _DIMENSIONS.search(text):
            raise RowError("a ship has one length, not two dimensions")
        match = self.match(text)
        if match is None:
            raise RowError(_why_unreadable(text))
        name = match["name"].strip()
        if unquoted(name) == name:
            _check_only_a_name(name)
        return Entry(match["length"], name)


@dataclass(frozen=True)
class Ambiguous:
    """A reader that refuses, for a file with two readings that are both likely."""

    example: str = EXAMPLE

    def read(self, text: str) -> Entry:
        raise RowError(
            "either of its two numbers could be the length. Remove the other, put quotes "
            "round the name, or add headings such as: No. Name Length"
        )


LENGTH_FIRST = Form(rf"{_LENGTH}{_GAP}{_NAME}", EXAMPLE)
NAME_FIRST = Form(rf"{_NAME}(?:{_GAP}|(?=[(\[])){_LENGTH}\.?", "Aircraft Carrier 5")
_HYPHENATED = (
    Form(r"(?P<length>\d+)-(?P<name>\D.*)", "5-Aircraft Carrier"),
    Form(r"(?P<name>.*[^\s\d])-(?P<length>\d+)", "Aircraft Carrier-5"),
)
_NUMBERED = (
    Form(rf"\d+{_GAP}{NAME_FIRST.pattern}", "1 Aircraft Carrier 5"),
    Form(rf"\d+{_GAP}{LENGTH_FIRST.pattern}", "1 5 Aircraft Carrier"),
)


def form_of(texts: Sequence[str], headed: Form | None) -> Form | Ambiguous:
    """The form that fits most rows. A tie goes to the headings, then to length first."""
    forms = (headed or LENGTH_FIRST, LENGTH_FIRST, NAME_FIRST, *_HYPHENATED)
    best = max(forms, key=lambda form: sum(form.match(text) is not None for text in texts))
    if best is headed:
        return best
    if best is NAME_FIRST and len(texts) > 1 and all(map(_ends_in_two_lengths, texts)):
        return best if _names_repeat(texts) else Ambiguous()
    return _numbered_form(texts) or best


def _numbered_form(texts: Sequence[str]) -> Form | Ambiguous | None:
    """The reading for rows with a second number that may be the length, if they have one."""
    firsts = [m["length"] if (m := LENGTH_FIRST.match(text)) else "" for text in texts]
    for form in _NUMBERED:
        matches = [m for text in texts if (m := form.match(text)) and _is_small(m["length"])]
        listed = counts_up(firsts) and len(matches) > max(1, len(texts) / 2)
        if listed and (firsts[0] == "0" or all(map(_set_apart, matches))):
            return form
        # One "Type 23" is a name, but a number on every row is probably a column.
        if (listed or len(matches) == len(texts) > 2) and not _names_repeat(texts):
            return Ambiguous()
    return None


def _set_apart(match: re.Match[str]) -> bool:
    """Whether more than one space divides the length from the name."""
    start = min(match.end("name"), match.end("length"))
    end = max(match.start("name"), match.start("length"))
    return match.string[start:end] != " "


def _names_repeat(texts: Sequence[str]) -> bool:
    """Whether digits are all that tells some ships apart, as with Boat 1 and Boat 2."""
    return len({re.sub(r"[\d\s]", "", text) for text in texts}) < len(texts)


def _ends_in_two_lengths(text: str) -> bool:
    match = re.search(r" (\d+) +\d+$", text)
    return match is not None and _is_small(match[1])


def _is_small(number: str) -> bool:
    return number.isdecimal() and int(number) <= MAX_LENGTH


def _without_marker(text: str) -> str:
    text = text.lstrip(" \t,;|")
    marker = _BULLET.match(text) or _LIST_NUMBER.match(text)
    return text[marker.end() :] if marker else text


def _check_only_a_name(name: str) -> None:
    """Refuse an unquoted name that seems to have swallowed something else."""
    second_ship = any(word.lower() not in _TAKES_A_NUMBER for word in _SECOND_SHIP.findall(name))
    if second_ship or _EXTRA_COLUMN.search(name) or name.endswith(" #"):
        raise RowError(
            "it seems to hold more than one length and one name. Give each ship its own "
            "line, or put quotes round the name"
        )
    if _MULTIPLIER.search(name):
        raise RowError("it seems to give a number of ships. Give each ship its own line")


def _why_unreadable(text: str) -> str:
    if text.count('"') % 2:
        return "a quotation mark is not closed"
    if re.fullmatch(rf"{_LENGTH}(?:{_GAP}{NUMBER})*", _without_marker(text)):
        return "it has no name"
    if LENGTH_FIRST.match(text) or NAME_FIRST.match(text):
        return "its length and name are not arranged as on the other lines"
    if _LIST_NUMBER.match(text):
        return "it has no length, only the number of a list"
    return "it has no length in digits, apart from the name. Start a title or a note with #"
