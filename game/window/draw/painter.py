"""Paints only what differs from the last frame.

A frame is a list of patches, from the bottom up. Wherever a patch has come, gone or changed its
place in the pile, the patches that reach there are painted again, and no others.
"""

from dataclasses import dataclass
from itertools import zip_longest

from game.window.draw.cache import Cache, Picture
from game.window.platform.interface import Bitmap, Graphics, Rect


@dataclass(eq=False, slots=True)
class Patch:
    """A part of a picture, in its place. One that has not changed is usually the same object."""

    area: Rect
    picture: Picture
    part: Rect
    ground: Rect | None
    """If it is one tile of something that hides all beneath it, the whole of that."""


class Painter:
    def __init__(self, graphics: Graphics, screen: Bitmap, cache: Cache) -> None:
        self._screen = screen
        self._window = graphics.rect((0, 0, *screen.size))
        self._near = max(screen.size) // 9
        self._cache = cache
        self._shown: list[Patch] = []
        self._shown_set: set[Patch] = set()
        self._width = 0  # of the part of the window that shows them

    def forget(self) -> None:
        """The window has lost its picture, or all of it is to be replaced."""
        self._width = 0

    def paint(self, patches: list[Patch], share: float = 1) -> list[Rect]:
        """Returns the areas that changed. Only a `share` of the window, from the left, may."""
        window = self._window
        done, reach = self._width, round(window.w * share)
        changed = [area.clip((0, 0, min(done, reach), window.h)) for area in self._changes(patches)]
        uncovered = window.clip((done, 0, max(0, reach - done), window.h))
        areas = list(filter(None, [*changed, uncovered]))
        self._width = reach
        extents = [patch.area for patch in patches]
        for area in areas:
            self._repaint(area, [patches[index] for index in area.collidelistall(extents)])
        if self._cache.full:
            self._cache.trim({patch.picture for patch in patches})
        return areas

    def _changes(self, patches: list[Patch]) -> list[Rect]:
        new, shown, old = set(patches), self._shown, self._shown_set
        come = {(p.picture, *p.area, *p.part): p for p in new - old}
        if twins := {p: q for p in old - new if (q := come.get((p.picture, *p.area, *p.part)))}:
            shown = [twins.get(patch, patch) for patch in shown]  # they were only made again
            old = set(shown)
        changed = new ^ old
        stayed = [p for p in patches if p in old], [p for p in shown if p in new]
        if stayed[0] != stayed[1]:
            changed.update(p for two in zip_longest(*stayed) if two[0] != two[1] for p in two if p)
        self._shown, self._shown_set = patches, new
        # New ground is painted in one piece, since what is under it then need not be.
        grounds = list({id(p.ground): p.ground for p in changed if p.ground and p in new}.values())
        others, near = [patch.area for patch in changed], self._near
        for ground in grounds:
            others = [area for area in others if not ground.contains(area)]
        others = _joined(_joined(others, near), near)  # once joined, more of them are neighbours
        for ground in grounds:
            others = [part for area in others for part in _outside(area, ground)]
        return grounds + _joined(others, near // 4)

    def _repaint(self, area: Rect, patches: list[Patch]) -> None:
        hiding = [patch.ground for patch in patches if patch.ground and patch.ground.contains(area)]
        first = (
            next((n for n, p in enumerate(patches) if p.ground is hiding[-1]), 0) if hiding else 0
        )
        made = self._cache.bitmap
        parts = [(p.picture.bitmap or made(p.picture), p.area, p.part) for p in patches[first:]]
        self._screen.draw_parts(parts, area)


def _joined(areas: list[Rect], near: int) -> list[Rect]:
    """Each area costs about as much time as a square of side `near`, so neighbours become one."""
    joined: list[Rect] = []
    for area in sorted(areas, key=lambda area: -area.w * area.h):
        for index in area.inflate(near, near).collidelistall(joined):
            other = joined[index]
            both = area.union(other)
            if both.w * both.h <= area.w * area.h + other.w * other.h + near * near:
                joined[index] = both
                break
        else:
            joined.append(area)
    return joined


def _outside(area: Rect, hole: Rect) -> list[Rect]:
    if not (hole := hole.clip(area)):
        return [area]
    x, y, w, h = hole
    above = area.x, area.y, area.w, y - area.y
    below = area.x, y + h, area.w, area.h
    left = area.x, y, x - area.x, h
    right = x + w, y, area.w, h
    return list(filter(None, map(area.clip, (above, below, left, right))))
