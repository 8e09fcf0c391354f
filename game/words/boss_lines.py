"""What each boss may say, whichever level aims for it."""

from game.words.language import tr_later
from game.words.lines import Cue

BOSS_LINES: dict[str, dict[Cue, tuple[str, ...]]] = {
    "barracuda": {
        Cue.OPENING: (tr_later("You are a long way from deep water."),),
        Cue.LOST_A_SHIP: (tr_later("I had others. I always have others."),),
        Cue.LOST_THE_FLAGSHIP: (tr_later("You bite. How rude."),),
        Cue.SANK_A_SHIP: (tr_later("Quick, was it not?"),),
        Cue.DRY_SPELL: (tr_later("Stop wriggling."),),
        Cue.WON: (tr_later("The shallows are mine."),),
        Cue.LOST: (tr_later("Take the lagoon. It was getting small."),),
    },
    "owl": {
        Cue.OPENING: (tr_later("I heard your engines an hour ago."),),
        Cue.LOST_A_SHIP: (tr_later("A candle out. The night is long."),),
        Cue.LOST_THE_FLAGSHIP: (tr_later("So you can see in the dark too."),),
        Cue.SANK_A_SHIP: (tr_later("Hush now."),),
        Cue.DRY_SPELL: (tr_later("You keep very still. Good."),),
        Cue.WON: (tr_later("Nothing moves at night without my knowing."),),
        Cue.LOST: (tr_later("Dawn already?"),),
    },
    "walrus": {
        Cue.OPENING: (tr_later("Get off my ice."),),
        Cue.LOST_A_SHIP: (tr_later("A scratch!"),),
        Cue.LOST_THE_FLAGSHIP: (tr_later("Now I am cross."),),
        Cue.SANK_A_SHIP: (tr_later("Crunch."),),
        Cue.DRY_SPELL: (tr_later("Come out and be rammed!"),),
        Cue.WON: (tr_later("And stay off."),),
        Cue.LOST: (tr_later("Hmph. I was leaving anyway."),),
    },
    "kraken": {
        Cue.OPENING: (tr_later("The wind brought you to me."),),
        Cue.LOST_A_SHIP: (tr_later("I have more arms than you have ships."),),
        Cue.LOST_THE_FLAGSHIP: (tr_later("The deep remembers that."),),
        Cue.SANK_A_SHIP: (tr_later("Down it comes."),),
        Cue.DRY_SPELL: (tr_later("I can wait. I have waited ages."),),
        Cue.WON: (tr_later("All ships are mine in the end."),),
        Cue.LOST: (tr_later("The storm is over. For now."),),
    },
}
