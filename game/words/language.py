"""Every sentence that the window can show passes through here, and so through gettext.

Write a sentence whole, as a literal, with named fields. Only the window ever calls `use`, so the
terminal speaks English.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations

ENGLISH = NullTranslations()
_catalogue = ENGLISH


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


@contextmanager
def english() -> Iterator[None]:
    """For words that leave this window: the other side of a network game may read no other."""
    before = _catalogue
    use(ENGLISH)
    try:
        yield
    finally:
        use(before)


def tr(sentence: str, /, **fields: object) -> str:
    """`tr("Placed the {ship}.", ship=name)`."""
    return _catalogue.gettext(sentence).format(**fields)


def tr_count(one: str, many: str, count: int, /, **fields: object) -> str:
    """`tr_count("{count} shot", "{count} shots", shots)`."""
    return _catalogue.ngettext(one, many, count).format(count=count, **fields)


def tr_data(text: str, /) -> str:
    """For words from a file, such as a mission's. Any braces in them stay as they are."""
    return _catalogue.gettext(text) if text else text


def tr_later(sentence: str, /) -> str:
    """Marks a sentence in a table, which is made before the language is known. Show it by `tr`."""
    return sentence


def digits(number: float, form: str = ",") -> str:
    """With the language's own marks for thousands and for decimals."""
    thousands, _, point = tr("1,000.5").strip("15").partition("000")
    return format(number, form).translate({ord(","): thousands, ord("."): point})
