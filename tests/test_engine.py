"""generations and render: known patterns, the reference, and the rule as a line to edit."""

import unittest
from itertools import islice, product

import life
from tests import reference
from tests.program import ROOT

BORDERS = (False, True)
GLIDER = {(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)}


def frames(cells, size, count, dead_border=False, generations=life.generations):
    kept = list(islice(generations(cells, size, dead_border), count))  # Later ones spoil none.
    return [life.render(generation, size) for generation in kept]


def after(steps, live, size, **options):
    """Return the (row, column) of each cell that lives after so many steps."""
    cells = [place in live for place in product(range(size), repeat=2)]
    last = reference.live_cells(frames(cells, size, steps + 1, **options)[-1])
    return {divmod(index, size) for index, alive in enumerate(last) if alive}


def moved(live, down, right):
    return {(row + down, column + right) for row, column in live}


class Engine(unittest.TestCase):
    def test_glider_leaves_on_the_right_and_returns_one_row_lower(self):
        self.assertEqual(after(16, moved(GLIDER, 0, 8), 12), moved(GLIDER, 5, 0))

    def test_index_zero_counts_as_a_neighbour(self):
        self.assertEqual(after(1, {(0, 0), (0, 1), (1, 0)}, 4), set(product((0, 1), repeat=2)))

    def test_full_grid_shows_its_counts(self):
        self.assertEqual(frames([1] * 9, 3, 1, dead_border=True), ["3 5 3\n5 8 5\n3 5 3"])
        self.assertEqual(frames([1] * 9, 3, 1), ["4 5 6\n7 8 7\n6 5 4"])

    def test_every_tiny_grid_and_random_larger_ones_match_the_reference(self):
        grids = [(size, cells) for size in range(4) for cells in product((0, 1), repeat=size**2)]
        for size, seed, fill in product((4, 5, 10, 17), range(3), (0.15, 4 / 9, 0.9)):
            grids.append((size, reference.random_cells(size, seed, fill)))
        for (size, cells), dead_border in product(grids, BORDERS):
            expected = list(islice(reference.frames(cells, size, dead_border), 20))
            self.assertEqual(frames(cells, size, 20, dead_border), expected, cells)

    def test_any_true_value_is_alive_and_the_cells_are_left_alone(self):
        cells = [7, "x", None, -1, 0.5, "", 0, [], False]
        self.assertEqual(frames(cells, 3, 2, dead_border=True), ["3 3  \n3 3  \n     "] * 2)
        self.assertEqual(cells, [7, "x", None, -1, 0.5, "", 0, [], False])

    def test_rows_or_a_wrong_number_of_cells(self):
        for cells, size in [([[0, 1, 0]] * 3, 3), ([], 3), ([1] * 10, 3), ([1] * 9, -3)]:
            with self.assertRaisesRegex(ValueError, f"{len(cells)} cells.*must be flat"):
                next(life.generations(cells, size))

    def test_size_has_no_upper_limit(self):
        self.assertEqual(len(frames([0] * 1001**2, 1001, 1)[0]), 1001 * 2002 - 1)

    def test_highlife_edit_makes_the_replicator_copy_itself(self):
        source, edited = (ROOT / "life.py").read_text(), {"__name__": "highlife"}
        exec(source.replace("SURVIVAL = {3}, {2, 3}", "SURVIVAL = {3, 6}, {2, 3}"), edited)
        half = {(0, 2), (0, 3), (0, 4), (1, 1), (1, 4), (2, 4)}
        replicator = moved(half | {(4 - row, 4 - column) for row, column in half}, 8, 8)
        grown = after(12, replicator, 21, generations=edited["generations"])
        self.assertEqual(grown, moved(replicator, -2, -2) | moved(replicator, 2, 2))
