"""What a name may hold, whoever chose it."""

import unicodedata

MAX_NAME = 40
JOINERS = "\u200c\u200d"  # Persian and Hindi spell with them
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that have no shape


def plain_text(text: str) -> str:
    """The text with `?` for whatever could upset a terminal, and only ordinary spaces."""
    spaced = (" " if unicodedata.category(c) == "Zs" else c for c in text)
    return "".join(c if c.isprintable() or c in JOINERS else "?" for c in spaced)


def is_visible(text: str) -> bool:
    return any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in text)


def plain_name(text: str, longest: int = MAX_NAME) -> str:
    """Any text, made fit to print and to store. Empty if nothing in it can be seen."""
    name = " ".join(plain_text(text[:longest]).split())
    return name if is_visible(name) else ""
