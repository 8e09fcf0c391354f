"""What one player can signal to another, and what both are told of relays."""

from urllib.parse import urlsplit

from game.words.language import tr, tr_later

SIGNALS = {
    "good-shot": tr_later("Good shot"),
    "so-close": tr_later("So close"),
    "good-game": tr_later("Good game"),
}
"""The keys go on the wire."""


def what_relays_see() -> str:
    return tr(
        "A relay sees your internet address, and when you play. It cannot read names or moves."
    )


def about_relays(urls: list[str]) -> str:
    names = ", ".join(urlsplit(url).netloc for url in urls)
    where = tr("Turns wait at these relays: {relays}.", relays=names)
    return f"{where} {what_relays_see()}"
