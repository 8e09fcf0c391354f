"""A screen is a tree of blocks. Each is told its width, says how tall it can be, and is placed.

A container leaves out a child that is None, so that `block if wanted else None` reads well.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

from game.window.draw import Box, Canvas, theme

_SLACK = 0.01  # for rounding in sums of heights


class Span(NamedTuple):
    """The height that a block needs, and the most that it can make use of."""

    least: float
    most: float


class Block:
    """By itself it holds any children one over another, each as large as itself."""

    box = Box(0, 0, 0, 0)
    grow: float = 1
    """Its share of a row's spare width."""
    priority = 1
    """A stack's spare height goes to the highest first."""
    pressable = False
    """Then it is never too small for the device in use."""

    def __init__(self, *children: "Block | None") -> None:
        self.children = [child for child in children if child]
        if self.children:
            self.priority = max(child.priority for child in self.children)
        self._width: float | None = None
        self._least, self._most = 0.0, 0.0
        self._spans: dict[float, Span] = {}

    def wants(self, width: float) -> Self:
        """In a row, at least this wide if it can be."""
        self._width = width
        return self

    def wide(self, width: float) -> Self:
        """In a row, this wide and no wider."""
        self._width, self.grow = width, 0
        return self

    def snug(self) -> Self:
        """In a row, no wider than it needs."""
        self.grow = 0
        return self

    def tall(self, least: float, most: float = 0) -> Self:
        """At least this tall; and given `most`, able to use just that much."""
        self._least, self._most = least, most
        return self

    def width(self, canvas: Canvas) -> float:
        """What it would like. It has to make do with whatever it is given."""
        if self._width is None:
            self._width = self.measure_width(canvas)
        return max(self._width, canvas.least_target) if self.pressable else self._width

    def span(self, canvas: Canvas, width: float) -> Span:
        if width not in self._spans:
            least, most = self.measure(canvas, width)
            least = max(least, self._least, canvas.least_target if self.pressable else 0)
            self._spans[width] = Span(least, max(least, self._most or most))
        return self._spans[width]

    def walk(self) -> list["Block"]:
        """Itself and all that is in it, in the order in which they are drawn."""
        found: list[Block] = []
        waiting: list[Block] = [self]
        while waiting:
            found.append(waiting.pop())
            waiting += reversed(found[-1].children)
        return found

    # What a kind of block changes

    def measure_width(self, canvas: Canvas) -> float:
        return max((child.width(canvas) for child in self.children), default=0)

    def measure(self, canvas: Canvas, width: float) -> Span:
        return _tallest([child.span(canvas, width) for child in self.children])

    def place(self, canvas: Canvas, box: Box) -> None:
        self.box = box
        for child in self.children:
            child.place(canvas, box)

    def draw(self, canvas: Canvas) -> None:
        for child in self.children:
            child.draw(canvas)


class Space(Block):
    """Takes up whatever nothing else wants."""

    priority = 0

    def measure(self, canvas: Canvas, width: float) -> Span:
        return Span(0, math.inf)


class Unseen(Block):
    """Keeps the room that a block would take, so that nothing moves when that appears."""

    def __init__(self, block: Block) -> None:
        super().__init__()
        self._block = block

    def measure(self, canvas: Canvas, width: float) -> Span:
        return self._block.span(canvas, width)


class Stack(Block):
    """From the top down. If `centred`, height that no child can use is left at both ends."""

    def __init__(self, *children: Block | None, gap: float = theme.GAP, centred: bool = False):
        super().__init__(*children)
        self._gap, self._centred = gap, centred

    def measure(self, canvas: Canvas, width: float) -> Span:
        return _stacked([child.span(canvas, width) for child in self.children], self._gap)

    def place(self, canvas: Canvas, box: Box) -> None:
        self.box, children = box, self.children
        spans = [child.span(canvas, box.w) for child in children]
        heights = [span.least for span in spans]
        spare = max(0, box.h - sum(heights) - self._gap * (len(children) - 1))
        for priority in sorted({child.priority for child in children}, reverse=True):
            peers = [n for n, child in enumerate(children) if child.priority == priority]
            shares = _shared(spare, [spans[n].most - spans[n].least for n in peers])
            for n, share in zip(peers, shares, strict=True):
                heights[n] += share
                spare -= share
        top = spare / 2 if self._centred else 0.0
        for child, height in zip(children, heights, strict=True):
            child.place(canvas, box.strip(top, height))
            top += height + self._gap


class Row(Block):
    """From left to right. If they do not fit, the widest give way first."""

    def __init__(self, *children: Block | None, gap: float = theme.GAP) -> None:
        super().__init__(*children)
        self._gap = gap

    def _widths(self, canvas: Canvas, width: float) -> list[float]:
        wanted = [child.width(canvas) for child in self.children]
        room = max(0, width - self._gap * (len(wanted) - 1))
        if (spare := room - sum(wanted)) < 0:
            return _shared(room, wanted)
        growth = sum(child.grow for child in self.children) or 1
        return [w + spare * c.grow / growth for c, w in zip(self.children, wanted, strict=True)]

    def measure_width(self, canvas: Canvas) -> float:
        return sum(child.width(canvas) + self._gap for child in self.children) - self._gap

    def measure(self, canvas: Canvas, width: float) -> Span:
        widths = zip(self.children, self._widths(canvas, width), strict=True)
        return _tallest([child.span(canvas, w) for child, w in widths])

    def place(self, canvas: Canvas, box: Box) -> None:
        self.box, left = box, 0.0
        for child, width in zip(self.children, self._widths(canvas, box.w), strict=True):
            child.place(canvas, box.part(left, width))
            left += width + self._gap


class Wrap(Block):
    """Cells of one width, as many to a line as fit, or as `across` allows."""

    def __init__(self, *children: Block | None, gap: float = theme.SMALL_GAP, across: int = 99):
        super().__init__(*children)
        self._gap, self._across = gap, across

    def _lines(self, canvas: Canvas, width: float) -> tuple[list[list[Block]], int]:
        count, widest = len(self.children), super().measure_width(canvas)
        fitting = int((width + self._gap + _SLACK) // max(1, widest + self._gap))
        lines = math.ceil(count / max(1, min(fitting, self._across)))
        across = math.ceil(count / lines) if lines else 1  # so that the last line is not bare
        return [self.children[n : n + across] for n in range(0, count, across)], across

    def measure_width(self, canvas: Canvas) -> float:
        across = min(len(self.children), self._across)
        return (super().measure_width(canvas) + self._gap) * across - self._gap

    def _line_spans(self, canvas: Canvas, width: float) -> list[Span]:
        lines, across = self._lines(canvas, width)
        cell = (width + self._gap) / across - self._gap
        return [_tallest([child.span(canvas, cell) for child in line]) for line in lines]

    def measure(self, canvas: Canvas, width: float) -> Span:
        return _stacked(self._line_spans(canvas, width), self._gap)

    def place(self, canvas: Canvas, box: Box) -> None:
        self.box, top = box, 0.0
        (lines, across), spans = self._lines(canvas, box.w), self._line_spans(canvas, box.w)
        spare = max(0, box.h - _stacked(spans, self._gap).least) / max(1, len(lines))
        for line, span in zip(lines, spans, strict=True):
            strip = box.strip(top, span.least + spare)
            for child, cell in zip(line, strip.columns(across, self._gap), strict=False):
                child.place(canvas, cell)
            top += strip.h + self._gap


class Beside(Block):
    """A row if each child can have the width that it would like, and otherwise a stack."""

    def __init__(self, *children: Block | None, gap: float = theme.GAP) -> None:
        super().__init__(*children)
        self._row = Row(*children, gap=gap)
        self._stack: Block = Stack(*children, gap=gap / 4 + 2)

    def _chosen(self, canvas: Canvas, width: float) -> Block:
        return self._row if self._row.width(canvas) <= width + _SLACK else self._stack

    def measure(self, canvas: Canvas, width: float) -> Span:
        return self._chosen(canvas, width).span(canvas, width)

    def place(self, canvas: Canvas, box: Box) -> None:
        self.box = box
        self._chosen(canvas, box.w).place(canvas, box)


class FirstFit(Block):
    """The first of several arrangements that there is the height for, or else the last."""

    def __init__(self, *arrangements: Block) -> None:
        super().__init__(*arrangements)
        self._arrangements = arrangements

    def measure(self, canvas: Canvas, width: float) -> Span:
        spans = [block.span(canvas, width) for block in self._arrangements]
        return Span(min(span.least for span in spans), spans[0].most)

    def place(self, canvas: Canvas, box: Box) -> None:
        fitting = (b for b in self._arrangements if b.span(canvas, box.w).least <= box.h + _SLACK)
        self.children = [next(fitting, self._arrangements[-1])]
        super().place(canvas, box)


def _tallest(spans: Sequence[Span]) -> Span:
    return Span(*map(max, zip(Span(0, 0), *spans, strict=True))) if spans else Span(0, 0)


def _stacked(spans: Sequence[Span], gap: float) -> Span:
    gaps = gap * max(0, len(spans) - 1)
    return Span(gaps + sum(s.least for s in spans), gaps + sum(s.most for s in spans))


def _shared(amount: float, wants: Sequence[float]) -> list[float]:
    """Equal shares, but none gets more than it wants."""
    shares = [0.0] * len(wants)
    for done, index in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
        shares[index] = min(wants[index], amount / (len(wants) - done))
        amount -= shares[index]
    return shares
