"""What sonar reveals must leave the odds right."""

from random import Random

import pytest

from game.ai import odds, shooter
from game.rules import Chart
from game.rules.record import LEVELS
from tests.helpers import drill
from tests.rules.test_shuffle import every_layout


@pytest.mark.parametrize("seed", range(16))
def test_odds_with_spotted_cells_match_brute_force(seed):
    rng, rules = Random(seed), drill(4, 4, [3, 2, 1], touching=seed % 2 == 0)
    layouts = list(every_layout(rules))
    truth = rng.choice(layouts)
    hits = frozenset(rng.sample(truth[0].cells, rng.randint(0, 2)))
    rest = [cell for placed in truth for cell in placed.cells if cell not in hits]
    chart = Chart(
        rules.board, (3, 2, 1), rules.touching, hits=hits, spotted=frozenset(rng.sample(rest, 2))
    )
    hulls = [
        {cell for placed in layout for cell in placed.cells}
        for layout in layouts
        if not any(hits.issuperset(placed.cells) for placed in layout)
    ]
    fitting = [cells for cells in hulls if cells >= chart.occupied]
    exact = [sum(cell in cells for cells in fitting) / len(fitting) for cell in rules.board]
    assert [chance for row in odds(chart) for chance in row] == pytest.approx(exact)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_fires_at_a_spotted_cell(level):
    assert shooter(level, 1).aim(Chart.parse("afloat 2\ntouching yes\n....\n..+.")) == (1, 2)
