"""A made-up language, 40% longer than English, in which no word is plain ASCII."""

import math
import re
from functools import cache
from gettext import NullTranslations

from babel.messages.extract import extract_from_dir

from game.play.campaign.missions import missions
from tests.helpers import ROOT

KEYWORDS = {"tr": None, "tr_count": (1, 2), "tr_later": None}
_ACCENTS = str.maketrans("aeiouyAEIOU", "áéíóúýÁÉÍÓÚ")


@cache
def catalogue():
    """Only what a translator would be given. A sentence put together in code is not there."""
    found = extract_from_dir(ROOT / "game", keywords=KEYWORDS)
    entries = (message if isinstance(message, tuple) else [message] for _, _, message, *_ in found)
    return {
        sentence for entry in [*entries, *map(_words, missions().values())] for sentence in entry
    }


def _words(mission):
    named = [*mission.rules.fleet, *filter(None, [mission.rival])]
    return mission.name, mission.briefing, *(each.name for each in named)


def _lengthen(word):
    return word[0].translate(_ACCENTS) + "ñ" * math.ceil(0.4 * len(word[0]) + 0.1)


@cache
def translate(sentence):
    if sentence not in catalogue():
        return sentence
    parts = re.split(r"(\{[^}]*\})", sentence)
    return "".join(p if p[:1] == "{" else re.sub("[A-Za-z]+", _lengthen, p) for p in parts)


class Pseudo(NullTranslations):
    def gettext(self, message):
        return translate(message)

    def ngettext(self, one, many, count):
        return translate(one if count == 1 else many)
