"""A review in plain words. Each is '' while there is nothing to say."""

from game.play.review import Judgement, Review
from game.play.review.faults import Fault
from game.rules.ocean import Report, Result
from game.words import phrases
from game.words.language import digits, tr, tr_count, tr_later
from game.words.notation import Notation

_GRADES = (
    (0.9, tr_later("Superb aim: the shots were {percent} as good as the best ones.")),
    (0.75, tr_later("Good aim: the shots were {percent} as good as the best ones.")),
    (0.55, tr_later("Fair aim: the shots were {percent} as good as the best ones.")),
    (0, tr_later("Wild aim: the shots were {percent} as good as the best ones.")),
)
_REASONS = {
    Fault.KNOWN: tr_later("That shot could tell nothing new."),
    Fault.NO_ROOM: tr_later("No ship left could fit there."),
    Fault.SPOTTED: tr_later("A spotted cell was a sure hit."),
    Fault.SHIP_WAITING: tr_later("A damaged ship was waiting."),
    Fault.WRONG_WAY: tr_later("The damaged ship had more room another way."),
    Fault.CROSSING: tr_later("Two echoes crossed there."),
    Fault.OFF_THE_RING: tr_later("An echo had found a ship there, or close by."),
    Fault.WIDE_RING: tr_later("That ring had fewer cells left."),
    Fault.CROWDED: tr_later("It crowded earlier misses."),
    Fault.EDGE: tr_later("Few ships fit by an edge."),
    Fault.THIN: tr_later("More ships could lie through that one."),
}
_ADVICE = {
    Fault.KNOWN: tr_later("Fire only at unmarked cells."),
    Fault.NO_ROOM: tr_later("Check that a ship still afloat would fit before you fire."),
    Fault.SPOTTED: tr_later("Fire at a spotted cell before you search again."),
    Fault.SHIP_WAITING: tr_later("Finish a damaged ship before you search again."),
    Fault.WRONG_WAY: tr_later("After a hit, follow the line, or try the side with most room."),
    Fault.CROSSING: tr_later("Fire where two echoes cross."),
    Fault.OFF_THE_RING: tr_later("Fire on an echo's ring before you search again."),
    Fault.WIDE_RING: tr_later("Choose the ring that has the fewest cells left."),
    Fault.POOR_AIM: tr_later("Aim a weapon where it covers the most of the likely water."),
    Fault.CROWDED: tr_later("Space your shots out: keep clear of earlier misses."),
    Fault.EDGE: tr_later("Leave the edges until the middle has been searched."),
    Fault.THIN: tr_later("Aim at the widest open water, where most ships fit."),
}
_EXPOSURES = (
    (0.65, tr_later("Exposed: the ships lay in the water that good shooters try first.")),
    (0.35, tr_later("The ships were about as easy to find as a shuffled fleet.")),
    (0, tr_later("Well hidden: the ships lay in the water that good shooters try last.")),
)


def skill(review: Review) -> str:
    share = review.skill()
    if share is None:
        return ""
    grade = next(sentence for least, sentence in _GRADES if share >= least)
    return tr(grade, percent=_percent(share))


def luck(review: Review) -> str:
    if review.skill() is None:
        return ""
    hits, extra = sum(each.hits for each in review.judgements), review.luck()
    usual = f"{hits - extra:.0f}"
    if extra > 1.5:
        return tr_count(
            "Lucky: {count} hit, where such shots usually make {usual}.",
            "Lucky: {count} hits, where such shots usually make {usual}.",
            hits,
            usual=usual,
        )
    if extra < -1.5:
        return tr_count(
            "Unlucky: {count} hit, where such shots usually make {usual}.",
            "Unlucky: {count} hits, where such shots usually make {usual}.",
            hits,
            usual=usual,
        )
    return tr_count(
        "Ordinary luck: {count} hit, where such shots usually make {usual}.",
        "Ordinary luck: {count} hits, where such shots usually make {usual}.",
        hits,
        usual=usual,
    )


def par(review: Review) -> str:
    if review.par is None:
        return ""
    needs = tr_count(
        "The admiral sinks this same fleet in {count} shot on average.",
        "The admiral sinks this same fleet in {count} shots on average.",
        review.par,
    )
    if review.final.chart.afloat:
        you, other = tr_later("You fired {number}."), tr_later("{name} fired {number}.")
    else:
        you, other = tr_later("You took {number}."), tr_later("{name} took {number}.")
    did = _of_player(review, you, other, number=review.final.shots)
    return f"{needs} {did}"


def turn(review: Review, number: int, notation: Notation) -> str:
    taken = review.turns[number]
    if number >= len(review.judgements):
        return tr("Working out the odds…")
    judged = review.judgements[number]
    if taken.shots[0].strike:
        return f"{phrases.ability_used(taken.shots)} {_aim(review, judged, notation)}".strip()
    reason = f" {tr(_REASONS[judged.fault])}" if judged.fault else ""
    if judged.rough:
        return tr("The odds are rough here, so this turn is not judged.")
    if judged.repeat:
        reason += " " + tr("That was missed before, and counts only once.")
    if len(taken.torpedoes) > 1:
        expected, best = digits(judged.taken, ".1f"), digits(judged.possible, ".1f")
        salvo = tr(
            "The salvo had {expected} hits to expect, and the best {best}. It made {hits}.",
            expected=expected,
            best=best,
            hits=judged.hits,
        )
        return salvo + reason
    shot = _shot(review, taken.shots[0].report, judged.taken, notation)
    return f"{shot} {_better(review, judged, notation)}{reason}"


def attempt(review: Review, judged: Judgement | None, notation: Notation) -> str:
    if not judged:
        return tr("Try this position again: where would you fire?")
    if judged.fault:
        percent = _percent(judged.taken / len(judged.best))
        chance = tr("That has a {percent} chance.", percent=percent)
        return f"{chance} {_better(review, judged, notation)} {tr(_REASONS[judged.fault])}"
    result = tr("It would have hit.") if judged.hits else tr("This time it would have missed.")
    return " ".join([tr("Well worked out: no shot was clearly better."), result])


def _better(review: Review, judged: Judgement, notation: Notation) -> str:
    if not judged.fault:
        return tr("No shot was clearly better.")
    best = judged.best[0]
    name, chance = notation.name(best, review.record.rules.board), judged.odds[best.row][best.col]
    if chance < max(map(max, judged.odds)) and review.record.rules.has_guns:
        return tr(
            "Best in that smoke was {cell}, at {percent}.", cell=name, percent=_percent(chance)
        )
    return tr("Best was {cell}, at {percent}.", cell=name, percent=_percent(chance))


def _aim(review: Review, judged: Judgement, notation: Notation) -> str:
    """Of a weapon, against the best aim for the same one."""
    if not judged.possible:
        return ""
    if not judged.fault:
        return tr("No aim was clearly better.")
    best, share = notation.name(judged.best[0], review.record.rules.board), _percent(judged.taken)
    return tr("That aim was {percent} as good as the best, at {cell}.", percent=share, cell=best)


def _shot(review: Review, report: Report, chance: float, notation: Notation) -> str:
    board = review.record.rules.board
    if report.cell not in board:
        you = tr_later("You fired at a cell off the board ({percent} chance) and missed.")
        other = tr_later("{name} fired at a cell off the board ({percent} chance) and missed.")
    elif report.result is Result.NET:
        you = tr_later("You fired at {cell} ({percent} chance) and struck a net.")
        other = tr_later("{name} fired at {cell} ({percent} chance) and struck a net.")
    elif report.struck:
        you = tr_later("You fired at {cell} ({percent} chance) and hit.")
        other = tr_later("{name} fired at {cell} ({percent} chance) and hit.")
    else:
        you = tr_later("You fired at {cell} ({percent} chance) and missed.")
        other = tr_later("{name} fired at {cell} ({percent} chance) and missed.")
    cell, percent = notation.name(report.cell, board), _percent(chance)
    return _of_player(review, you, other, cell=cell, percent=percent)


def habit(review: Review) -> str:
    worst = review.habit()
    if not worst:
        return "" if review.skill() is None else tr("No mistake became a habit.")
    fault, turns, cost = worst
    hits = digits(cost, ".1f")
    price = tr_count(
        "That cost {hits} hits, in {count} turn.",
        "That cost {hits} hits, in {count} turns.",
        turns,
        hits=hits,
    )
    return f"{tr(_ADVICE[fault])} {price}"


def exposure(review: Review) -> str:
    if review.exposure is None:
        return ""
    return tr(next(sentence for least, sentence in _EXPOSURES if review.exposure >= least))


def roughness(review: Review) -> str:
    count = sum(each.rough for each in review.judgements)
    if not count:
        return ""
    return tr_count(
        "The odds are rough for {count} turn, so it is not judged.",
        "The odds are rough for {count} turns, so they are not judged.",
        count,
    )


def _of_player(review: Review, you: str, other: str, **values: object) -> str:
    seats, player = review.record.seats, review.player
    sentence = you if phrases.is_you(seats, player) else other
    return tr(sentence, name=phrases.called(seats, player, 12), **values)


def _percent(share: float) -> str:
    return f"{share:.0%}"
