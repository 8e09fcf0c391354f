"""What each boss and rival may say, whichever level aims for it."""

from game.words.language import tr_later
from game.words.lines import Cue

VOICES: dict[str, dict[Cue, tuple[str, ...]]] = {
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
    "magpie": {
        Cue.OPENING: (
            tr_later("Shiny, is it not? Finders keepers."),
            tr_later("Follow me if you like. Everything else does."),
        ),
        Cue.LOST_A_SHIP: (tr_later("That one was stolen anyway."),),
        Cue.SANK_A_SHIP: (tr_later("I shall have that for my nest."),),
        Cue.WON: (tr_later("Mine, mine, all mine!"),),
        Cue.LOST: (tr_later("Keep the wrecks. I have the pearl."),),
    },
    "limpet": {
        Cue.OPENING: (tr_later("I never sold anyone anything. Go away."),),
        Cue.LOST_A_SHIP: (tr_later("Scraped off! The shame of it."),),
        Cue.SANK_A_SHIP: (tr_later("Should have stayed in the shallows."),),
        Cue.WON: (tr_later("I told you that I stick."),),
        Cue.LOST: (tr_later("North, she went north! Now leave me be."),),
    },
    "spider": {
        Cue.OPENING: (tr_later("Do come in. Right to the middle."),),
        Cue.LOST_A_SHIP: (tr_later("One thread. I have more."),),
        Cue.SANK_A_SHIP: (tr_later("There. I felt you twitch."),),
        Cue.WON: (tr_later("All wrapped up."),),
        Cue.LOST: (tr_later("Weeks of spinning, ruined."),),
    },
    "shepherd": {
        Cue.OPENING: (tr_later("Keep in line, my dears. There is a wolf about."),),
        Cue.LOST_A_SHIP: (tr_later("Oh, my poor lamb."),),
        Cue.SANK_A_SHIP: (tr_later("Away from my flock!"),),
        Cue.WON: (tr_later("All safely in the fold."),),
        Cue.LOST: (tr_later("Scattered, every one of them."),),
    },
    "penguin": {
        Cue.OPENING: (tr_later("Your papers, please. In triplicate."),),
        Cue.LOST_A_SHIP: (tr_later("Close up that gap!"),),
        Cue.SANK_A_SHIP: (tr_later("Rather well done, if I say so."),),
        Cue.WON: (tr_later("A black and white result."),),
        Cue.LOST: (tr_later("We shall waddle home, then."),),
    },
    "broom": {
        Cue.OPENING: (tr_later("Top to bottom, and nothing missed."),),
        Cue.LOST_A_SHIP: (tr_later("Now look at the mess."),),
        Cue.SANK_A_SHIP: (tr_later("Swept up."),),
        Cue.WON: (tr_later("Spotless."),),
        Cue.LOST: (tr_later("I seem to have missed a bit."),),
    },
}
