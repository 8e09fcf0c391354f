"""Pictures, which are made only when they are painted, and kept within a memory budget."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator

from game.window.platform.interface import Bitmap, Size


class Picture:
    """How to make a bitmap of this size: `make(*args)`."""

    __slots__ = "args", "bitmap", "due", "make", "size"

    def __init__(self, size: Size, make: Callable[..., Bitmap], *args: Hashable) -> None:
        self.size, self.make, self.args = size, make, args
        self.bitmap: Bitmap | None = None
        self.due = -1
        """The tick in which it is expected on screen."""


class Cache:
    def __init__(self, budget: int) -> None:
        self._room = budget
        self._made: deque[Picture] = deque()
        self._wanted: deque[Picture] = deque()
        self.now = 0
        """The present tick."""

    def bitmap(self, picture: Picture) -> Bitmap:
        if not picture.bitmap:
            picture.bitmap = picture.make(*picture.args)
            self._made.append(picture)
            self._room -= _bytes(picture)
        return picture.bitmap

    def expect(self, pictures: Iterable[Picture], due: int) -> None:
        """They are wanted for that tick, and are not let go before it."""
        for picture in pictures:
            picture.due = due
            if not picture.bitmap:
                self._wanted.append(picture)

    def make_wanted(self) -> Iterator[None]:
        """One at each step."""
        while self._wanted:
            if not (picture := self._wanted.popleft()).bitmap:
                self.bitmap(picture)
                yield

    @property
    def full(self) -> bool:
        return self._room < 0

    def trim(self, shown: set[Picture]) -> None:
        """Let go of the oldest that are neither on screen nor expected."""
        for _ in range(len(self._made)):
            if not self.full:
                return
            picture = self._made.popleft()
            if picture in shown or picture.due >= self.now:
                self._made.append(picture)
            else:
                self._drop(picture)

    def release(self) -> None:
        """Let go of them all."""
        while self._made:
            self._drop(self._made.pop())

    def _drop(self, picture: Picture) -> None:
        self._room += _bytes(picture)
        picture.bitmap = None


def _bytes(picture: Picture) -> int:
    return 4 * picture.size[0] * picture.size[1] + 1024  # tiny pictures are not free
