"""A battle against guns is judged by its own lights."""

from random import Random

from game.modes import campaign
from game.modes.campaign.missions import missions
from game.play.review import Review, words
from game.play.review.faults import Fault
from game.rules.content.refits import REFITS
from game.rules.refitting import force_of
from game.rules.thinking import finish
from game.words.notation import LETTER_NUMBER
from tests.helpers import new_session, play_on

FLEET = force_of([REFITS["depth-charge"]])


def reviews(id):
    for seed in range(4):
        session = new_session(campaign.new(missions()[id], Random(seed), FLEET), seed=seed)
        review = Review(play_on(session, turns=8, seed=seed).record, 0)
        finish(review.thinking())
        yield review


def test_a_damaged_ship_may_be_left_only_where_a_weapon_could_finish_it():
    def scolded(id):
        return any(j.fault is Fault.SHIP_WAITING for each in reviews(id) for j in each.judgements)

    assert scolded("crossfire") and not scolded("the-coast")


def test_no_cell_is_called_the_best_while_the_board_shows_a_likelier_one():
    said = [
        (words.turn(review, turn, LETTER_NUMBER), judged)
        for review in reviews("lamps-out")
        for turn, judged in enumerate(review.judgements)
    ]
    assert any("Best in that smoke was" in sentence for sentence, _ in said)
    for sentence, judged in said:
        if "Best was" in sentence:
            row, col = judged.best[0]
            assert judged.odds[row][col] == max(map(max, judged.odds))
