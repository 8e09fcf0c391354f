"""The real languages: whole, with every field, and chosen as the player would expect."""

from string import Formatter

import polib
import pytest

from game.words import catalogues, language
from game.words.catalogues import LANGUAGES
from game.words.language import digits, english, tr, tr_count
from tests.words.sentences import sentences

CODES = [path.stem for path in sorted(LANGUAGES.glob("*.po"))]


def fields(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def test_the_six_languages():
    assert set(catalogues.names()) >= {"en", "de", "es", "fr", "pt_BR", "ru"}


@pytest.mark.parametrize("code", CODES)
def test_no_sentence_or_field_is_missing_or_left_over(code):
    file = polib.pofile(LANGUAGES / f"{code}.po")
    done = {entry.msgid: entry.msgid_plural for entry in file.translated_entries()}
    assert done == sentences(), f"run python -m tests.words.sentences {code}"
    forms = int(file.metadata["Plural-Forms"].partition("=")[2][0])
    for entry in file:
        texts = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert len(texts) == (forms if entry.msgid_plural else 1), entry.msgid
        assert all(fields(t) == fields(entry.msgid_plural or entry.msgid) for t in texts), (
            entry.msgid
        )


def test_plurals_and_numbers_are_the_languages_own():
    with english():
        language.use(catalogues.catalogue("ru"))
        shots = [tr_count("{count} shot", "{count} shots", n) for n in (21, 22, 25)]
        assert shots == ["21 выстрел", "22 выстрела", "25 выстрелов"]
        language.use(catalogues.catalogue("de"))
        assert digits(1234567.5, ",.1f") == "1.234.567,5"


@pytest.mark.parametrize(
    ("system", "chosen", "back"),
    [
        ("de_AT.UTF-8", "", "Zurück"),
        ("ja:pt_PT", "", "Voltar"),
        ("C", "", "Back"),
        ("de", "en", "Back"),
        ("de", "gone", "Zurück"),
    ],
)
def test_it_follows_the_system_unless_one_is_chosen(monkeypatch, system, chosen, back):
    monkeypatch.setenv("LANGUAGE", system)
    with english():
        language.use(catalogues.catalogue(chosen))
        assert tr("Back") == back


def test_the_terminal_stays_english(command):
    assert "Miss." in command("--language de --text play hunt", "9 9").out
    assert "give one of en, de" in command("--language xx").err
