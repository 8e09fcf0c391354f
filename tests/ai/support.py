"""Positions and games for the computer's tests and benchmark."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

from game.rules.board import Cell
from game.rules.chart import Chart
from game.rules.layouts.shuffle import positions, random_layout
from game.rules.ocean import Ocean
from game.rules.thinking import finish
from tests.helpers import drill

STANDARD = (5, 4, 3, 3, 2)
RUSSIAN = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)

HARD_MODES = {
    "Russian fleet": drill(10, 10, RUSSIAN, touching=False),
    "5 x 5, standard fleet": drill(5, 5, STANDARD),
    "7 x 7, no touching": drill(7, 7, STANDARD, touching=False),
    "10 x 10, full": drill(10, 10, [5] * 20),
    "29 x 29, 20 short ships": drill(29, 29, [2, 3, 4, 5, 6] * 4),
    "29 x 29, lengths 1 to 20": drill(29, 29, range(1, 21), touching=False),
    "29 x 29, lengths 10 to 29": drill(29, 29, range(10, 30)),
}


def known_cases():
    """Charts, each with its exact odds."""
    for line in Path(__file__).with_name("odds.jsonl").read_text().splitlines():
        case = json.loads(line)
        exact = [[count / case["layouts"] for count in row] for row in case["with_ship"]]
        yield Chart.parse(case["chart"]), exact


def chart_of(afloat, *rows, touching="yes"):
    return Chart.parse("\n".join([f"afloat {afloat}", f"touching {touching}", *rows]))


def blank_chart(rules):
    return Chart(rules.board, tuple(ship.length for ship in rules.fleet), rules.touching)


def shelled(rules, shots, seed):
    """A random ocean and its chart, after some blind shots."""
    rng = Random(seed)
    ocean = Ocean(rules.board, random_layout(rules, rng), rules.names_hits)
    chart = blank_chart(rules)
    for cell in rng.sample(list(rules.board), shots):
        chart = chart.after(ocean.fire(cell))
    return ocean, chart


def position(rules, shots, seed):
    return shelled(rules, shots, seed)[1]


def play_out(player, rules, layout, salvo=1):
    """Every shot of one game, each of which must be legal."""
    ocean, chart, shots = Ocean(rules.board, layout, rules.names_hits), blank_chart(rules), []
    while chart.afloat:
        targets = finish(player.think(chart, salvo))
        assert len(targets) == min(salvo, len(chart.unknown()))
        for cell in targets:
            assert cell in rules.board and chart.mark(cell) == "."
            chart = chart.after(ocean.fire(cell))
        shots += targets
    return shots


def brute_force(chart):
    """The exact odds, by trying every position for every ship; or None if no layout fits."""
    board = chart.board

    def bits(cells):
        return sum(1 << row * (board.cols + 1) + col for row, col in cells)

    misses, hits, wrecks = bits(chart.misses), bits(chart.hits), bits(chart.wrecks)
    ships = [(ship.length, bits(ship.hits)) for ship in chart.named]
    unnamed = Counter(chart.afloat) - Counter(length for length, _ in ships)
    ships += [(length, 0) for length in unnamed.elements()]
    lengths = [length for length, _ in ships]
    options = [
        [
            position
            for position in positions(board, length, chart.touching)
            if position.hull & ~hits and not (position.hull & misses or position.claim & wrecks)
            if position.hull & own == own
        ]
        for length, own in ships
    ]

    @cache
    def count(ship, claimed, bare):
        """How many ways the remaining ships can lie, and in how many of those each hull is used."""
        if bare & claimed or bare.bit_count() > sum(lengths[ship:]):
            return 0, {}
        if ship == len(options):
            return 1, {}
        total, uses = 0, Counter()
        for position in options[ship]:
            if not position.hull & claimed:
                ways, later = count(ship + 1, claimed | position.claim, bare & ~position.hull)
                if ways:
                    total += ways
                    uses[position.hull] += ways
                    uses.update(later)
        return total, uses

    total, uses = count(0, 0, hits)
    if not total:
        return None

    def share(cell):
        bit = bits([cell])
        return sum(ways for hull, ways in uses.items() if hull & bit) / total

    return [[share(Cell(row, col)) for col in range(board.cols)] for row in range(board.rows)]
