"""A made-up language, 40% longer than English, in which no word is plain ASCII."""

import math
import re
from functools import cache
from gettext import NullTranslations

from tests.words.sentences import sentences

_ACCENTS = str.maketrans("aeiouyAEIOU", "áéíóúýÁÉÍÓÚ")


@cache
def catalogue():
    return {*sentences(), *filter(None, sentences().values())}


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
