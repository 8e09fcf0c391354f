from dataclasses import replace

from game.modes import hunt
from game.play.review import words
from game.play.review.attempt import Attempt
from game.play.review.faults import Fault
from game.rules import Cell, Rules
from game.rules.content.armoury import WEAPONS
from game.rules.moves import Strike
from game.rules.ships import fleet_of
from game.words.notation import LETTER_NUMBER
from tests.helpers import changed, fire, lying, new_session
from tests.play.test_review import reviewed

RULES = Rules.named("echo").with_fleet(fleet_of([(2, "Sloop"), (2, "Brig")]))


def after(*cells, rules=RULES):
    """The sloop is at E5 and E6, and the brig in a corner."""
    layout = lying(rules, (4, 4, "V"), (9, 8, "H"))
    session = new_session(replace(hunt.new(classic=False), rules=rules, hidden=layout))
    for cell in cells:
        fire(session, Cell(*cell))
    return session


def test_it_says_where_two_echoes_crossed():
    review = reviewed(after((4, 2), (4, 6), (0, 0)))
    assert review.judgements[2].fault is Fault.CROSSING
    assert "Two echoes crossed there." in words.turn(review, 2, LETTER_NUMBER)
    assert review.judgements[2].best == (Cell(4, 4),)


def test_a_clue_left_waiting_is_one_mistake():
    once = reviewed(after((4, 2), (4, 6), (0, 0)))
    thrice = reviewed(after((4, 2), (4, 6), (0, 0), (0, 9), (9, 0)))
    assert all(each.fault and each.repeat for each in thrice.judgements[3:])
    assert (thrice.costliest(), thrice.skill()) == (once.costliest(), once.skill())
    assert "only once" in words.turn(thrice, 4, LETTER_NUMBER)


def test_a_position_can_be_tried_again_and_again():
    review = reviewed(after((4, 2), (4, 6), (0, 0)))
    attempt = Attempt(review, 2)
    attempt.choose(Cell(4, 3))  # cleared already
    assert not attempt.judgement
    attempt.choose(Cell(0, 9))
    assert "Best was E5" in words.attempt(review, attempt.judgement, LETTER_NUMBER)
    attempt.choose(Cell(4, 4))
    assert words.attempt(review, attempt.judgement, LETTER_NUMBER).endswith("would have hit.")


def test_a_weapon_is_judged_against_its_own_best_aim_and_par_is_left_out():
    rockets = WEAPONS["rockets"]
    verdicts = []
    for aim in Cell(4, 4), Cell(0, 0):
        session = after((4, 4), rules=changed(RULES, arsenal=(rockets,)))
        session.play(Strike(rockets, aim))
        verdicts.append(review := reviewed(session))
        assert review.par is None and review.judgements[1].luck == 0
    good, poor = (review.judgements[1] for review in verdicts)
    assert (good.fault, poor.fault, poor.best) == (None, Fault.POOR_AIM, (Cell(4, 4),))
    assert "as good as the best, at E5" in words.turn(verdicts[1], 1, LETTER_NUMBER)
