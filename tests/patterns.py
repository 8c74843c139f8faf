"""Run the engine on a pattern, given as flat cells or as a set of (row, column)."""

from itertools import islice, product

import life
from tests import reference


def frames(cells, size, count, dead_border=False, generations=life.generations):
    """Return a game's first frames."""
    kept = list(islice(generations(cells, size, dead_border), count))  # Later ones spoil none.
    return [life.render(generation, size) for generation in kept]


def after(steps, live, size, **options):
    """Return the (row, column) of each cell that lives after so many steps."""
    cells = [place in live for place in product(range(size), repeat=2)]
    last = reference.live_cells(frames(cells, size, steps + 1, **options)[-1])
    return {divmod(index, size) for index, alive in enumerate(last) if alive}


def moved(live, down, right):
    """Return the same pattern in another place."""
    return {(row + down, column + right) for row, column in live}
