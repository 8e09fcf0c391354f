"""Work cut into steps of a few milliseconds, so that a window can do some in every frame."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Thinking = Generator[None, None, T]
"""A generator that yields between steps and returns its answer."""


def finish(thinking: Thinking[T]) -> T:
    """Take all the remaining steps, and give the answer."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            answer: T = done.value
            return answer
