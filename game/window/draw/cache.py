"""Keeps pictures that were costly to make, within a memory budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import RLEACCEL, Surface

Maker = Callable[..., Surface]


class Cache:
    def __init__(self, budget: int) -> None:
        self._room = budget
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, make: Maker, *args: Hashable) -> Surface:
        """`make(*args)`, made at most once while it stays in use."""
        return self._kept_or_made((make, args, False))

    def packed(self, make: Maker, *args: Hashable) -> Surface:
        """The same, run-length encoded: three times as quick to blit, but not to fade or turn."""
        return self._kept_or_made((make, args, True))

    def _kept_or_made(self, key: tuple[Maker, tuple[Hashable, ...], bool]) -> Surface:
        picture = self._kept.get(key)
        if picture is not None:
            self._kept.move_to_end(key)
            return picture
        make, args, packed = key
        picture = self._kept[key] = make(*args)
        if packed:
            picture.set_alpha(255, RLEACCEL)
        self._room -= _size(picture)
        while self._room < 0 and self._kept:
            self._room += _size(self._kept.popitem(last=False)[1])
        return picture


def _size(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height() + 1024  # tiny pictures are not free
