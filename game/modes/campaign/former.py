"""The missions that only release 0.2.0 had. Stores hold their stars, and games of them."""

from game.words.language import tr_later

FORMER = {
    "first-light": tr_later("First light"),
    "return-fire": tr_later("Return fire"),
    "echoes": tr_later("Echoes"),
    "the-limpet": tr_later("The Limpet"),
    "pilots-chart": tr_later("The pilot’s chart"),
    "pearl-run": tr_later("The pearl run"),
    "barracuda": tr_later("The Barracuda"),
    "blackout": tr_later("Blackout"),
    "the-convoy": tr_later("The convoy"),
    "mercy-ship": tr_later("The mercy ship"),
    "night-flight": tr_later("Night flight"),
    "owl": tr_later("The Owl"),
    "the-huddle": tr_later("The huddle"),
    "narrow-leads": tr_later("Narrow leads"),
    "rearguard": tr_later("Rearguard"),
    "needle": tr_later("The needle"),
    "walrus": tr_later("The Walrus"),
    "thunderhead": tr_later("Thunderhead"),
    "round-the-cape": tr_later("Round the cape"),
    "dead-reckoning": tr_later("Dead reckoning"),
    "last-boats": tr_later("The last boats"),
    "salvage": tr_later("Salvage"),
    "kraken": tr_later("The Kraken"),
}
