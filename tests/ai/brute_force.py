"""The odds by listing every layout. It shares nothing with the sampler, nor with `Chart.ring`."""

from collections import Counter


def exact_odds(chart):
    board, water = chart.board, chart.empty | chart.wrecks

    def hulls(length):
        ways = {(0, 1), (1, 0)} if length > 1 else {(0, 1)}
        lines = (
            frozenset((row + n * down, col + n * across) for n in range(length))
            for row, col in board
            for down, across in ways
        )
        cells = set(board)
        return [line for line in lines if line <= cells - water and not line <= chart.hits]

    def room(cells):
        near = {(r + y, c + x) for r, c in cells for y in (-1, 0, 1) for x in (-1, 0, 1)}
        return cells if chart.touching else near

    def fits(taken):
        unhit = taken - chart.hits
        return chart.occupied <= taken and all(
            any(abs(r - row) + abs(c - col) == steps for r, c in unhit)
            for (row, col), steps in chart.echoes
        )

    layouts = Counter([frozenset()])
    for length in chart.afloat:
        grown, options = Counter(), hulls(length)
        for taken, ways in layouts.items():
            barred = room(taken | chart.wrecks)
            grown.update({taken | hull: ways for hull in options if barred.isdisjoint(hull)})
        layouts = grown
    counts, total = Counter(), 0
    for taken, ways in layouts.items():
        if fits(taken):
            counts.update(dict.fromkeys(taken, ways))
            total += ways
    return {cell: counts[cell] / total for cell in board}
