"""All that one player can say to another. The keys go on the wire."""

from game.words.language import tr_later

SIGNALS = {
    "good-shot": tr_later("Good shot"),
    "so-close": tr_later("So close"),
    "good-game": tr_later("Good game"),
}
