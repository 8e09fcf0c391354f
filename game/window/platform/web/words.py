"""What the page says before the game has loaded. The build writes each in every language."""

from game.words.language import tr_later

PAGE_WORDS = {
    "loading": tr_later("Loading…"),
    "old": tr_later(
        "This browser is too old for Naval Battle. Please update it, or try another one."
    ),
    "failed": tr_later("The game could not be downloaded. Check your connection."),
    "broken": tr_later("Something went wrong, and the game has stopped. Your games are kept."),
    "again": tr_later("Try again"),
    "elsewhere": tr_later("Naval Battle is open in another tab."),
    "here": tr_later("Play here"),
}
