"""Five words to read aloud, and finding them again in whatever was typed or pasted.

A code has only words that are two slips from any other in the list. So one wrong letter never
makes another code, and can nearly always be put right.
"""

import hmac
import re
import secrets
from functools import cache
from string import ascii_lowercase

from game.net import nostr
from game.net.address import NetworkError
from game.words.language import tr

EXAMPLE = "guitar-oxygen-pyramid-umbrella-volcano"
_LENGTH = 5
_MOST_WORDS = 300  # of a message
_OF_0_2_0 = re.compile(r"(?<![\w.:-])\d{1,6}[\s\-–]+[a-z]{3,}[\s\-–]+[a-z]{3,}(?![\w-]|\.\w)")
_LIKE_A_CODE = re.compile(r"[a-z]+(-[a-z]+){3,}")


@cache
def _listed() -> frozenset[str]:
    from mnemonic import Mnemonic

    return frozenset(Mnemonic("english").wordlist)


def _slips(word: str) -> set[str]:
    """The listed words that are a letter more, less, changed or swapped."""
    near = set()
    for cut in range(len(word) + 1):
        head, tail = word[:cut], word[cut:]
        near |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        near |= {head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:])}
    return near & _listed() - {word}


def is_used(word: str) -> bool:
    return word in _listed() and not _slips(word)


def new_code() -> str:
    listed, words = sorted(_listed()), list[str]()
    while len(words) < _LENGTH:
        if is_used(word := secrets.choice(listed)):
            words.append(word)
    return "-".join(words)


def _meant(word: str) -> str:
    """'' if that cannot be told."""
    if is_used(word):
        return word
    likely = [each for each in _slips(word) if is_used(each)] if len(word) < 10 else []
    return likely[0] if len(likely) == 1 else ""


def code_in(text: str) -> str:
    """'' if the text may be an address. Raises NetworkError if it is nearly a code."""
    text = text.lower()
    words = re.findall(r"[^\W_]+", text)[:_MOST_WORDS]
    meant, exact = list(map(_meant, words)), list(map(is_used, words))
    hyphens = re.search(r"\w+(-\w+){4}", text)

    def likeness(start: int) -> tuple[bool, int, int]:
        span = slice(start, start + _LENGTH)
        joined = bool(hyphens and hyphens[0] == "-".join(words[span]))
        return joined, sum(exact[span]), sum(map(bool, meant[span]))

    starts = sorted(range(len(words) - _LENGTH + 1), key=likeness, reverse=True)
    if starts and likeness(starts[0])[1] >= 3:
        best = starts[0]
        for word in words[best : best + _LENGTH]:
            if not _meant(word):
                raise NetworkError(tr("Check the word “{word}” in that code.", word=word[:20]))
        if not starts[1:] or likeness(starts[1]) < likeness(best):
            return "-".join(meant[best : best + _LENGTH])
    if _OF_0_2_0.search(text):
        raise NetworkError(tr("That code is from an older release. Ask your friend to update."))
    if len(text.split()) > 1 or _LIKE_A_CODE.fullmatch(text.strip()):
        raise NetworkError(tr("A code is five words, like {example}.", example=EXAMPLE))
    return ""


def meeting_for(code: str) -> tuple[str, str] | None:
    """Its place, and the secret that opens what is left there. None until they are worked out."""
    secret = nostr.library().stretched(code)
    return (derived(secret, "place")[:16], derived(secret, "door")) if secret else None


def derived(secret: str, purpose: str) -> str:
    return hmac.digest(secret.encode(), purpose.encode(), "sha256").hex()
