from collections import Counter
from itertools import product
from random import Random
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.modes import hunt
from game.rules.layouts import packing
from game.rules.layouts.placing import check_layout, obstacle
from game.rules.layouts.shuffle import plainly_too_big, random_layout
from game.rules.refusals import NoLayout
from game.rules.ships import Placement
from tests.helpers import drill, refused


def every_layout(mode, layout=()):
    """By brute force, through the placing rules and nothing else."""
    if len(layout) == len(mode.fleet):
        yield layout
        return
    ship = mode.fleet[len(layout)]
    for cell, across in product(mode.board, (True, False) if ship.length > 1 else (True,)):
        new = Placement(ship, cell, across)
        if not obstacle(mode, layout, new):
            yield from every_layout(mode, (*layout, new))


@pytest.mark.parametrize("rules", [drill(3, 3, [3, 2]), drill(3, 4, [2, 1], touching=False)])
def test_layouts_are_uniform(rules):
    legal, rng = set(every_layout(rules)), Random(1)
    seen = Counter(random_layout(rules, rng) for _ in range(300 * len(legal)))
    assert set(seen) == legal
    chi_squared = sum((count - 300) ** 2 / 300 for count in seen.values())
    assert chi_squared < len(legal) + 4 * (2 * len(legal)) ** 0.5


def test_a_seed_repeats_a_layout():
    rules = hunt.new(classic=False).rules
    assert random_layout(rules, Random(7)) == random_layout(rules, Random(7))
    assert random_layout(rules, Random(7)) != random_layout(rules, Random(8))


@pytest.mark.parametrize(
    "rules",
    [
        drill(3, 3, [3, 3, 3]),
        drill(3, 3, [1] * 4, touching=False),
        drill(10, 10, [10] * 10),
        drill(29, 29, [29] * 20),
        drill(9, 9, [5] * 16),
        drill(7, 7, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching=False),
        drill(1, 1, [1]),
    ],
)
def test_tight_fits_are_found(rules):
    layout = random_layout(rules, Random(1))
    check_layout(rules, layout)
    assert tuple(placed.ship for placed in layout) == rules.fleet


@pytest.mark.parametrize(
    "rules",
    [
        drill(4, 4, [5]),
        drill(4, 4, [2] * 7 + [3]),
        drill(3, 3, [1] * 5, touching=False),
        drill(6, 6, [4] * 9),
    ],
)
def test_impossible_fits_are_explained(rules):
    with refused(NoLayout, "does not fit"):
        random_layout(rules, Random(1))


def test_giving_up_is_not_called_impossible(monkeypatch):
    monkeypatch.setattr(packing, "_ATTEMPTS", (3,))
    with refused(NoLayout, "gave up"):
        random_layout(drill(9, 9, [5] * 16), Random(1))


@given(
    st.integers(1, 4), st.integers(1, 4), st.lists(st.integers(1, 4), min_size=1, max_size=4),
    st.booleans(),
)  # fmt: skip
def test_the_search_agrees_with_brute_force(rows, cols, lengths, touching):
    rules = drill(rows, cols, sorted(lengths, reverse=True), touching)
    spots = packing.pack(rules.board, sorted(lengths, reverse=True), touching, Random(1))
    assert (spots is not None) == any(every_layout(rules))
    if spots:
        assert not plainly_too_big(rules)
        check_layout(
            rules, tuple(Placement(s, *at) for s, at in zip(rules.fleet, spots, strict=True))
        )


def test_a_search_that_decides_nothing_ends_within_its_steps():
    real, hard = packing._Search._usable, drill(10, 10, [6] * 8 + [7] * 7)
    counting = mock.patch.object(packing._Search, "_usable", autospec=True, side_effect=real)
    with counting as steps, refused(NoLayout, "gave up"):
        random_layout(hard, Random(1))
    assert steps.call_count < 40_000
