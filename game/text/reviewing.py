"""A game review in the terminal."""

from game.play import phrases
from game.play.computer import Job
from game.play.review import Review
from game.rules.record import Record


def show_review(record: Record) -> int:
    review = Review(record)
    Job(review.thinking()).finish()
    print(f"Review of {record.mode.name} ({phrases.setting(record.mode)})")
    for turn in range(len(review.steps)):
        print(f"{turn + 1:>3}. {review.turn_words(turn)}")
    if not review.steps:
        print("No shot was fired.")
        return 0
    print()
    print(*filter(None, [review.skill_words(), review.luck_words(), review.par_words()]), sep="\n")
    if costliest := review.costliest():
        print("The costliest turns:")
    for turn in costliest:
        print(f"{turn + 1:>3}. {review.turn_words(turn)}")
    return 0
