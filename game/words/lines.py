"""What each level is called, and what it may say."""

from enum import Enum, auto

from game.words.language import tr_later


class Cue(Enum):
    OPENING = auto()
    LOST_A_SHIP = auto()
    LOST_THE_FLAGSHIP = auto()
    SANK_A_SHIP = auto()
    DRY_SPELL = auto()
    HIT_A_MINE = auto()
    NEAR_THING = auto()
    WON = auto()
    LOST = auto()


TITLES = {
    "cadet": tr_later("Fresh from the academy"),
    "mate": tr_later("The old salt"),
    "captain": tr_later("Scourge of the straits"),
    "admiral": tr_later("Lord of the grey fleet"),
}

_CADET = {
    Cue.OPENING: (
        tr_later("My first command! Which end is the front?"),
        tr_later("I have read the whole manual. Twice."),
        tr_later("Go gently. The paint is still wet."),
        tr_later("Cadet reporting, and hardly seasick at all."),
    ),
    Cue.LOST_A_SHIP: (
        tr_later("I had only borrowed that one."),
        tr_later("Is it meant to lean like that?"),
        tr_later("There will be a form to fill in."),
        tr_later("That was not in the lectures."),
    ),
    Cue.LOST_THE_FLAGSHIP: (
        tr_later("Not the big one! My lunch was aboard."),
        tr_later("How do I tell the academy?"),
        tr_later("It looked so unsinkable in the brochure."),
    ),
    Cue.SANK_A_SHIP: (
        tr_later("Did I do that? I did that!"),
        tr_later("Sorry! I mean: surrender!"),
        tr_later("That goes in my letter home."),
        tr_later("So that is what the red button does."),
    ),
    Cue.DRY_SPELL: (
        tr_later("I am frightening the fish, at least."),
        tr_later("Did you remember to bring ships?"),
        tr_later("Perhaps the chart is upside down."),
    ),
    Cue.HIT_A_MINE: (tr_later("I thought it was a buoy!"), tr_later("Who left that there?")),
    Cue.NEAR_THING: (
        tr_later("One ship each. I cannot look."),
        tr_later("Is it always this close? My knees!"),
    ),
    Cue.WON: (
        tr_later("I won? Could you sign something to say so?"),
        tr_later("Top of the class at last!"),
        tr_later("Beginner's luck, but I shall keep it."),
    ),
    Cue.LOST: (
        tr_later("Back to rowing practice for me."),
        tr_later("I took notes. They are rather wet."),
        tr_later("Well fought! The Mate will not be so easy."),
    ),
}
_MATE = {
    Cue.OPENING: (
        tr_later("Fair wind for a scrap. Let's have you."),
        tr_later("Forty years at sea, and never in a hurry."),
        tr_later("Once I have a bite, I don't let go."),
        tr_later("Kettle's on. This won't take long."),
    ),
    Cue.LOST_A_SHIP: (
        tr_later("She always did leak."),
        tr_later("I'd just had that deck scrubbed."),
        tr_later("I've swum home from worse."),
        tr_later("Good shot, blast you."),
    ),
    Cue.LOST_THE_FLAGSHIP: (
        tr_later("There goes the flagship, and my best hammock."),
        tr_later("Caps off, all hands. She was a fine ship."),
        tr_later("Big ships make big splashes."),
    ),
    Cue.SANK_A_SHIP: (
        tr_later("One for the crabs."),
        tr_later("Find it, follow it, finish it."),
        tr_later("Down she goes, tidy as you like."),
        tr_later("No charts, no sums. Just elbow grease."),
    ),
    Cue.DRY_SPELL: (
        tr_later("Nothing's biting today."),
        tr_later("It's a big sea. I've got all night."),
        tr_later("Water, water, and more blessed water."),
    ),
    Cue.HIT_A_MINE: (tr_later("That rattled my teeth."), tr_later("Mines! No manners at all.")),
    Cue.NEAR_THING: (
        tr_later("One hull apiece. Now it's a story."),
        tr_later("Close as barnacles, you and me."),
    ),
    Cue.WON: (
        tr_later("Climb aboard. There's cocoa."),
        tr_later("Old dog, old tricks. They still work."),
        tr_later("No shame in it. Same again?"),
    ),
    Cue.LOST: (
        tr_later("You'll do. Go and bother the Captain."),
        tr_later("Beaten fair and square. I'll row."),
        tr_later("I'll tell it differently ashore."),
    ),
}
_CAPTAIN = {
    Cue.OPENING: (
        tr_later("Run out the guns. We have a guest."),
        tr_later("These straits are mine. State your business."),
        tr_later("Hide where you like. There is only so much room."),
        tr_later("Strike your colours now, and save us both the powder."),
    ),
    Cue.LOST_A_SHIP: (
        tr_later("You will pay for that, with interest."),
        tr_later("Close ranks! Keep firing!"),
        tr_later("A scratch. A large, sinking scratch."),
        tr_later("So you can shoot. Good."),
    ),
    Cue.LOST_THE_FLAGSHIP: (
        tr_later("My flagship! Now it is personal."),
        tr_later("Shift my flag. I am not finished."),
        tr_later("Nobody has dared that before."),
    ),
    Cue.SANK_A_SHIP: (
        tr_later("Another notch on the wheel."),
        tr_later("Reload. Next."),
        tr_later("It had nowhere else to be."),
        tr_later("Your fleet is looking thin."),
    ),
    Cue.DRY_SPELL: (
        tr_later("Come out and fight!"),
        tr_later("Who trained these gunners?"),
        tr_later("Each splash leaves you less room."),
    ),
    Cue.HIT_A_MINE: (tr_later("A coward's trick. A good one."), tr_later("Hard astern! Too late.")),
    Cue.NEAR_THING: (
        tr_later("Your last against my last. As it should be."),
        tr_later("One ship each. Do not blink."),
    ),
    Cue.WON: (
        tr_later("The straits stay mine."),
        tr_later("Come back with a bigger fleet."),
        tr_later("Brave. Sunk, but brave."),
    ),
    Cue.LOST: (
        tr_later("Take my sword. The Admiral will want it back."),
        tr_later("Pass, then. You have earned the straits."),
        tr_later("I demand a second engagement."),
    ),
}
_ADMIRAL = {
    Cue.OPENING: (
        tr_later("So many squares. I shall not need them all."),
        tr_later("Begin when you like. I have already begun."),
        tr_later("I do not guess. I count."),
        tr_later("Let us see what you have learnt."),
    ),
    Cue.LOST_A_SHIP: (
        tr_later("Within the estimate."),
        tr_later("Noted."),
        tr_later("Only the last ship matters."),
        tr_later("A sound shot. I would have chosen it myself."),
    ),
    Cue.LOST_THE_FLAGSHIP: (
        tr_later("The largest is the easiest to find. Now for the rest."),
        tr_later("I was fond of that ship. Do not repeat that."),
        tr_later("A flag can fly from any mast."),
    ),
    Cue.SANK_A_SHIP: (
        tr_later("As calculated."),
        tr_later("One fewer unknown."),
        tr_later("It was a good place. It was not good enough."),
        tr_later("The sum grows simpler."),
    ),
    Cue.DRY_SPELL: (
        tr_later("Every miss is a measurement."),
        tr_later("You hide well. How refreshing."),
        tr_later("Improbable. But not for much longer."),
    ),
    Cue.HIT_A_MINE: (tr_later("I had allowed for that. Mostly."), tr_later("Ah. Well placed.")),
    Cue.NEAR_THING: (
        tr_later("One ship each. I find that I am standing up."),
        tr_later("Even odds. It has been years."),
    ),
    Cue.WON: (
        tr_later("Study the review. Then call again."),
        tr_later("The sea keeps honest accounts."),
        tr_later("You made me work. That is praise."),
    ),
    Cue.LOST: (
        tr_later("I have checked the figures. You were better."),
        tr_later("The grey fleet salutes you."),
        tr_later("Remarkable. I shall remember how you did it."),
    ),
}
LINES = {"cadet": _CADET, "mate": _MATE, "captain": _CAPTAIN, "admiral": _ADMIRAL}
