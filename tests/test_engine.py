"""The two public functions: known patterns, random grids and their promises."""

import unittest
from itertools import islice, product

import life
from tests import reference

BORDERS = (False, True)
BLOCK = {(0, 0), (0, 1), (1, 0), (1, 1)}
GLIDER = {(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)}


def frames(cells, size, count, dead_border=False):
    game = life.generations(cells, size, dead_border)
    return [life.render(generation, size) for generation in islice(game, count)]


def places(cells, size):
    return {divmod(index, size) for index, alive in enumerate(cells) if alive}


def after(steps, live, size, dead_border=False):
    """Return the (row, column) of each cell that lives after so many steps."""
    cells = [place in live for place in product(range(size), repeat=2)]
    return places(reference.live_cells(frames(cells, size, steps + 1, dead_border)[-1]), size)


def moved(live, down, right):
    return {(row + down, column + right) for row, column in live}


def recounted(cells, size, dead_border):
    """Yield frames counted by row and column, with none of the engine's tricks."""

    def count(row, column):
        around = [(row + down, column + right) for down, right in product((-1, 0, 1), repeat=2)]
        around.remove((row, column))
        if not dead_border:
            around = [(row + column // size, column % size) for row, column in around]
        return sum(place in live for place in around)

    live, side = places(cells, size), range(size)
    while True:
        counts = {place: count(*place) for place in product(side, side)}
        symbols = {place: str(counts[place]) if place in live else " " for place in counts}
        yield "\n".join(" ".join(symbols[row, column] for column in side) for row in side)
        live = {place for place, n in counts.items() if n == 3 or (n == 2 and place in live)}


class Patterns(unittest.TestCase):
    def test_block_stays_in_every_corner(self):
        for down, right, dead_border in product((0, 4), (0, 4), BORDERS):
            block = moved(BLOCK, down, right)
            self.assertEqual(after(3, block, 6, dead_border), block)

    def test_blinker_has_period_two(self):
        flat, upright = {(2, 1), (2, 2), (2, 3)}, {(1, 2), (2, 2), (3, 2)}
        for dead_border in BORDERS:
            self.assertEqual(after(1, flat, 5, dead_border), upright)
            self.assertEqual(after(2, flat, 5, dead_border), flat)

    def test_glider_moves_one_diagonal_in_four_steps(self):
        for dead_border in BORDERS:
            self.assertEqual(after(4, GLIDER, 8, dead_border), moved(GLIDER, 1, 1))

    def test_glider_leaves_on_the_right_and_returns_one_row_lower(self):
        self.assertEqual(after(16, moved(GLIDER, 0, 8), 12), moved(GLIDER, 5, 0))

    def test_only_the_dead_border_stops_the_wrap(self):
        upright = {(1, 4), (2, 4), (3, 4)}
        self.assertEqual(after(1, upright, 5), {(2, 3), (2, 4), (3, 0)})
        self.assertEqual(after(1, upright, 5, dead_border=True), {(2, 3), (2, 4)})

    def test_top_and_bottom_are_dead(self):
        flat = {(0, 1), (0, 2), (0, 3)}
        for dead_border in BORDERS:
            self.assertEqual(after(1, flat, 5, dead_border), {(0, 2), (1, 2)})
            self.assertEqual(after(1, moved(flat, 4, 0), 5, dead_border), {(3, 2), (4, 2)})

    def test_index_zero_counts_as_a_neighbour(self):
        for dead_border in BORDERS:
            self.assertEqual(after(1, BLOCK - {(1, 1)}, 4, dead_border), BLOCK)

    def test_full_grid_shows_its_counts(self):
        self.assertEqual(frames([1] * 9, 3, 1, dead_border=True), ["3 5 3\n5 8 5\n3 5 3"])
        self.assertEqual(frames([1] * 9, 3, 1), ["4 5 6\n7 8 7\n6 5 4"])


class AgainstARecount(unittest.TestCase):
    def check(self, cells, size, count):
        for dead_border in BORDERS:
            expected = list(islice(recounted(cells, size, dead_border), count))
            self.assertEqual(frames(cells, size, count, dead_border), expected, cells)

    def test_every_grid_of_side_three_or_less(self):
        for size in range(4):
            for cells in product((0, 1), repeat=size * size):
                self.check(cells, size, 3)

    def test_random_grids(self):
        for size, fill, seed in product((4, 5, 10, 17), (0.15, 4 / 9, 0.9), range(3)):
            self.check(reference.random_cells(size, seed, fill), size, 25)

    def test_reference_plays_the_same_game(self):
        for size, seed in product((3, 4, 10), range(5)):
            cells = reference.random_cells(size, seed)
            expected = map(reference.live_cells, islice(recounted(cells, size, False), 20))
            self.assertEqual(list(islice(reference.generations(cells, size), 20)), list(expected))


class Promises(unittest.TestCase):
    def test_public_names(self):
        self.assertEqual(sorted(life.__all__), ["generations", "main", "render"])

    def test_generations_and_cells_stay_as_they_were(self):
        for dead_border in BORDERS:
            cells = reference.random_cells(8, seed=2)
            kept = list(islice(life.generations(cells, 8, dead_border), 6))
            drawn_late = [life.render(generation, 8) for generation in kept]
            self.assertEqual(drawn_late, list(islice(recounted(cells, 8, dead_border), 6)))
            self.assertEqual(cells, reference.random_cells(8, seed=2))

    def test_any_true_value_is_alive(self):
        cells = (7, "x", None, -1, 0.5, "", 0, [], False)
        self.assertEqual(frames(cells, 3, 1, dead_border=True), ["3 3  \n3 3  \n     "])

    def test_wrong_number_of_cells(self):
        for (count, size), dead_border in product([(0, 3), (8, 3), (10, 3), (9, -3)], BORDERS):
            with self.assertRaisesRegex(ValueError, f"{count} cells"):
                next(life.generations([1] * count, size, dead_border))

    def test_size_has_no_upper_limit(self):
        self.assertEqual(len(frames([0] * 1001**2, 1001, 1)[0]), 1001 * 2002 - 1)
