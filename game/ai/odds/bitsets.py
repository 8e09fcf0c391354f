"""Sets of positions as bits, so that one operation tests 64 of them.

An array of sets has a column for each set, and a row for each 64-bit word. Each kind of ship starts
on a new word, and the duties follow as if they were one more kind: the hits to cover, and then the
echoes to explain. A position is known by its bit.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.ai.arrays import Bools, Boxes, Floats, Ints, boxes_between, grown, marks, meet
from game.ai.odds.candidates import Candidates

Sets = NDArray[np.uint64]
WORD = 64
_NOWHERE = np.array([[-3], [-3], [-3], [-3]], dtype=np.int8)  # a box that meets no other


def pack(table: Bools) -> Sets:
    """A set for each row of a table that has a column for each bit."""
    return np.packbits(np.atleast_2d(table), axis=1, bitorder="little").view("<u8").T.copy()


def unpack(sets: Sets) -> Bools:
    """The inverse of `pack`."""
    octets = np.ascontiguousarray(sets.T, "<u8").view(np.uint8)
    return np.unpackbits(octets, axis=1, bitorder="little").view(bool)


def size(sets: Sets) -> NDArray[np.uint16]:
    return np.asarray(np.bitwise_count(sets).sum(axis=0, dtype=np.uint16))


def first(sets: Sets) -> Ints:
    """The lowest bit of each set. None may be empty."""
    row = (sets != 0).argmax(axis=0)
    word = sets[row, np.arange(len(row))]
    return np.asarray(WORD * row + np.bitwise_count(~word & (word - 1)))


def below(bits: Ints, words: int) -> Sets:
    """For each of these bits, the set of all the lower ones."""
    count = (bits - WORD * np.arange(words)[:, None]).clip(0, WORD).astype(np.uint64)
    return np.where(count == WORD, ~np.uint64(0), (np.uint64(1) << count) - np.uint64(1))


def member(sets: Sets, which: Ints, rank: Ints) -> Ints:
    """For each of these sets, the bit that has `rank` others below it."""
    used = np.flatnonzero(sets.any(axis=1))
    counts = np.bitwise_count(sets[used]).take(which, axis=1)
    row, lower = np.zeros(len(which), dtype=np.intp), rank.astype(np.int16)
    passing = np.ones(len(which), dtype=bool)
    for count in counts[:-1]:
        passing &= count <= lower
        lower -= count * passing
        row += passing
    word, bit = sets[used[row], which], np.zeros(len(which), dtype=np.uint8)
    for half in (32, 16, 8, 4, 2, 1):  # a binary search within the word
        count = np.bitwise_count(word >> bit & np.uint64(2**half - 1))
        passing = count <= lower
        lower -= count * passing
        bit += passing * np.uint8(half)
    return np.asarray(WORD * used[row] + bit)


class Bitsets:
    def __init__(self, candidates: Candidates) -> None:
        self.candidates = candidates
        chart, kinds = candidates.chart, len(candidates.ships)
        self.hit_cells = np.flatnonzero(marks(chart.board, chart.occupied))
        counts = np.append(candidates.room, len(self.hit_cells) + len(chart.echoes))
        words = -(-counts // WORD)
        *self.kind_words, self.duty_words = (
            slice(*ends) for ends in pairwise([0, *words.cumsum()])
        )
        self.kind = np.arange(kinds + 1).repeat(WORD * words)
        """For each bit, as are `hits` and `_boxes`."""
        rank = np.concatenate([np.arange(WORD * each) for each in words])
        used = rank < counts[self.kind]
        self._is_position = used & (self.kind < kinds)
        self.hits = np.zeros(len(used), dtype=np.intp)
        self.hits[self._is_position] = candidates.hits
        hit_boxes = boxes_between(chart.board, self.hit_cells, self.hit_cells)
        self._boxes = np.zeros((4, len(used)), dtype=np.int8)
        nowhere = np.tile(_NOWHERE, len(chart.echoes))
        self._boxes[:, used] = np.hstack([candidates.boxes, hit_boxes, nowhere])
        self.on_rings = np.zeros((len(chart.echoes), len(used)), dtype=bool)
        self.on_rings[:, self._is_position] = candidates.on_rings
        explains = np.zeros((len(used), WORD * words[-1]), dtype=bool)
        explains[:, len(self.hit_cells) : counts[-1]] = self.on_rings.T
        self._explains = pack(explains)

        self.everything = pack(used)
        self.of_kind = pack(used & (self.kind == np.arange(kinds + 1)[:, None]))
        self.with_hits = pack(used & (self.hits == np.arange(self.hits.max() + 1)[:, None]))

        # Two boxes meet if their rows overlap, and their columns do too.
        side = max(chart.board.rows, chart.board.cols)
        top, left, bottom, right = self._boxes if chart.touching else grown(self._boxes)
        self._in_rows, self._in_cols = _overlaps(top, bottom, side), _overlaps(left, right, side)
        self._rows, self._cols = self._boxes[:2].astype(np.intp) * side + self._boxes[2:]

    def ruled_out(self, positions: Ints, words: slice = slice(None)) -> Sets:
        """For each, the positions that a ship in it leaves no room for, and the hits under it."""
        sets: Sets = self._in_rows[words].take(self._rows[positions], axis=1)
        sets &= self._in_cols[words].take(self._cols[positions], axis=1)
        return sets

    def explained(self, positions: Ints) -> Sets:
        """For each, the echoes that a ship in it explains, among the `duty_words`."""
        return self._explains.take(positions, axis=1)

    def on_duties(self, duties: Ints) -> Sets:
        """For each of these duties, by its number, the positions that do it."""
        distinct, which = np.unique(duties, return_inverse=True)
        boxes = self._boxes[:, WORD * self.duty_words.start + distinct]
        table, echoes = meet(boxes, self._boxes) & self._is_position, distinct - len(self.hit_cells)
        table[echoes >= 0] = self.on_rings[echoes[echoes >= 0]]
        return pack(table).take(which, axis=1)

    def sizes(self, sets: Sets) -> NDArray[np.float32]:
        """For each kind, how many of its positions are in each set."""
        counts = np.bitwise_count(sets)
        sizes = [counts[words].sum(axis=0, dtype=np.uint16) for words in self.kind_words]
        return np.array(sizes, dtype=np.float32)

    def by_position(self, by_bit: Floats) -> Floats:
        """In the candidates' own order."""
        return by_bit[self._is_position]


def _overlaps(starts: Boxes, ends: Boxes, side: int) -> Sets:
    """In column `first * side + last`, the spans that overlap the one from `first` to `last`."""
    lines = np.arange(side, dtype=np.int8)[:, None]
    return (pack(ends >= lines)[:, :, None] & pack(starts <= lines)[:, None]).reshape(-1, side**2)
