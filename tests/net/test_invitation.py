"""Codes and links, as people really pass them on."""

import textwrap
from random import Random
from string import ascii_lowercase

import pytest

from game.net import codes
from game.net.address import NetworkError, relays_in
from game.net.codes import EXAMPLE, code_in
from game.net.invitation import arrived, by_hand, link
from tests.desktop import wait_for
from tests.net.table import friends

SITE = "https://example.org/naval-battle/"
WORDS = EXAMPLE.replace("-", " ")


@pytest.mark.parametrize(
    "typed",
    [
        EXAMPLE,
        f"Want a game? The code is {EXAMPLE}",
        f"“{EXAMPLE}”.",
        f"  {WORDS.upper()}\n",
        f"Tomorrow evening? It's {WORDS.replace(' ', ', ')}, see you",
        f"because nothing {EXAMPLE} together",
        EXAMPLE.replace("-", " – "),
        f"Play me: {link(SITE, EXAMPLE)}. Bye!",
        f"<{link(SITE, EXAMPLE).replace('#', '%23')}>",
    ],
)
def test_the_code_is_found(typed):
    assert arrived(typed) == (EXAMPLE, [], None)


def test_one_wrong_letter_is_put_right_or_refused_and_never_makes_another_code():
    rng, corrected = Random(1), 0
    for _ in range(200):
        code = codes.new_code()
        at, letter = (
            rng.choice([n for n, c in enumerate(code) if c != "-"]),
            rng.choice(ascii_lowercase),
        )
        typed = code[:at] + rng.choice([letter, "", letter + code[at]]) + code[at + 1 :]
        try:
            assert code_in(typed) == code
            corrected += 1
        except NetworkError as refusal:
            assert "Check the word" in str(refusal)
    assert corrected > 160


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Want a game? The code is 4-walnut-lantern", "older release"),
        ("7 guitar harbor", "older release"),
        ('"7-guitar-harbor"', "older release"),
        (EXAMPLE.rpartition("-")[0], "five words"),
        ("aaa-bbb-ccc-ddd-eee", "five words"),
        (f"{WORDS} tomorrow", "five words"),
        (EXAMPLE.replace("oxygen", "xqzzy"), "“xqzzy”"),
        (f"{SITE}#turn=", "Part of that link"),
        ("a" * 200_000, "too long"),
    ],
    ids=lambda each: each[:30],
)
def test_what_is_nearly_a_code_is_refused_and_not_looked_up(typed, words):
    with pytest.raises(NetworkError, match=words):
        arrived(typed)


@pytest.mark.parametrize(
    "typed", ["den.local", "my-old-pc", "192.168.1.20:80", "7-old-pc.lan", "::1"]
)
def test_an_address_is_no_code(typed):
    assert arrived(typed) is None


def test_a_code_leads_to_the_same_place_in_every_release():
    """As the browser's must. The figures are from `openssl kdf` and `openssl mac`."""
    place, door = wait_for(lambda: codes.meeting_for(EXAMPLE))
    assert (place, door[:16]) == ("ebcff3e5aa23e604", "e21e8c68e018ec78")


def test_a_link_keeps_all_in_its_fragment():
    letter, relays = friends()[0].letter().sealed(), ["ws://[::1]:80/a?b=c&d", "wss://example.org"]
    whole = link(SITE, EXAMPLE, relays, by_hand(letter))
    assert whole.partition("#")[0] == SITE and arrived(whole) == (EXAMPLE, relays, letter)


@pytest.mark.parametrize("site", [SITE, ""])
def test_a_turn_survives_wrapping_quoting_and_words_round_it(site):
    letter = friends()[0].letter().sealed()
    line = link(site, letter=by_hand(letter))
    mailed = textwrap.indent(textwrap.fill(line, 60), "> ")
    for message in f"Your go! {line} love Ann", f"Ann wrote:\r\n{mailed}\r\nSent from a phone":
        assert arrived(message).letter == letter
    with pytest.raises(NetworkError, match="Part of that link"):
        arrived(line[:-20])


@pytest.mark.parametrize(
    "text",
    ["http://a.org", "ws://", "ws://a:0", "ws://a:x", "ws://é.org", "ws://u@a", "ws://[", "a"],
)
def test_what_is_no_relay(text):
    with pytest.raises(NetworkError, match="not a relay"):
        relays_in(text)
