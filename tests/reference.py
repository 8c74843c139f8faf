"""The original's method, with index 0 corrected: what the engine is checked and timed against."""

import random


def random_cells(size, seed, fill=4 / 9):
    """Return the cells that the command line starts from."""
    chance = random.Random(seed)
    return [chance.random() >= 1 - fill for _ in range(size * size)]


def around(size):
    """Return the offsets of a cell's eight neighbours."""
    return (-size - 1, -size, -size + 1, -1, 1, size - 1, size, size + 1)


def successor(previous, size):
    """Return the next generation as a new list."""
    offsets, total = around(size), size * size
    grid = previous.copy()
    for index in range(total):
        count = sum(previous[index + step] for step in offsets if 0 <= index + step < total)
        if count == 3:
            grid[index] = 1
        elif count != 2:
            grid[index] = 0
    return grid


def generations(cells, size):
    """Yield generation 0, 1, 2... as flat lists of 0 and 1."""
    grid = [int(alive) for alive in cells]
    while True:
        yield grid
        grid = successor(grid, size)


def frames(cells, size, dead_border=False):
    """Yield the frames to expect. A dead border is a margin, wiped at every step."""
    side = size + 2 if dead_border else size
    rows = [range(row * side, row * side + size) for row in range(size)]
    inside = [index for row in rows for index in row]
    live = {index for index, alive in zip(inside, cells) if alive}
    while True:
        digits = {index: str(sum(index + step in live for step in around(side))) for index in live}
        yield "\n".join(" ".join(digits.get(index, " ") for index in row) for row in rows)
        grid = successor([int(index in live) for index in range(side * side)], side)
        live = {index for index in inside if grid[index]}


def live_cells(frame):
    """Return a drawn frame in the reference's form."""
    return [int(symbol != " ") for row in frame.split("\n") for symbol in row[::2]]
