"""generations and render: known patterns, the reference, and arguments that do not fit."""

import unittest
from itertools import islice, product

import life
from tests import reference
from tests.patterns import after, frames, moved

BORDERS = (False, True)
GLIDER = {(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)}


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
            with self.subTest(cells=cells, dead_border=dead_border):
                expected = list(islice(reference.frames(cells, size, dead_border), 20))
                self.assertEqual(frames(cells, size, 20, dead_border), expected)

    def test_any_true_value_is_alive(self):
        cells = [7, "x", None, -1, 0.5, "", 0, [], False]
        self.assertEqual(frames(cells, 3, 2, dead_border=True), ["3 3  \n3 3  \n     "] * 2)

    def test_tuple_or_bytes_give_the_same_game_as_a_list(self):
        cells = reference.random_cells(6, seed=1)
        for kind, dead_border in product((tuple, bytes), BORDERS):
            with self.subTest(kind=kind, dead_border=dead_border):
                expected = frames(cells, 6, 8, dead_border)
                self.assertEqual(frames(kind(cells), 6, 8, dead_border), expected)

    def test_generations_are_equal_when_their_cells_are(self):
        blinker = [0, 1, 0, 0] * 3 + [0] * 4
        for dead_border in BORDERS:
            with self.subTest(dead_border=dead_border):
                game = list(islice(life.generations(blinker, 4, dead_border), 5))
                self.assertEqual([kept == game[0] for kept in game], [True, False] * 2 + [True])

    def test_the_cells_are_left_alone(self):
        cells = [7, "x", None, -1, 0.5, "", 0, [], False]
        frames(cells, 3, 2, dead_border=True)
        self.assertEqual(cells, [7, "x", None, -1, 0.5, "", 0, [], False])

    def test_rows_or_a_wrong_number_of_cells(self):
        wrong = [([[0, 1, 0]] * 3, 3), ([], 3), ([1] * 10, 3), ([1] * 64, 10), ([1] * 9, -3)]
        for cells, size in wrong:
            with self.subTest(cells=cells, size=size):
                with self.assertRaises(ValueError) as caught:
                    next(life.generations(cells, size))
                words = f"need one flat list of {size} * {size} cells, got length {len(cells)}"
                self.assertEqual(str(caught.exception), words)

    def test_generation_renders_at_its_own_size_only(self):
        for size, asked, dead_border in product(range(12), range(-14, 14), BORDERS):
            with self.subTest(size=size, asked=asked, dead_border=dead_border):
                generation = next(life.generations([1] * size**2, size, dead_border))
                if asked == size:
                    self.assertEqual(len(life.render(generation, asked).split()), size**2)
                else:
                    with self.assertRaisesRegex(ValueError, f"of size {asked}:"):
                        life.render(generation, asked)

    def test_cells_in_place_of_a_generation_get_a_pointer_to_generations(self):
        for size, asked in product(range(2, 12), repeat=2):
            words = rf"of size {asked}: use generations\(\)"
            with self.subTest(size=size, asked=asked), self.assertRaisesRegex(ValueError, words):
                life.render([True] * size**2, asked)

    def test_generation_is_a_plain_list_whose_copy_or_tuple_renders(self):
        generation = next(life.generations([1] * 9, 3))
        self.assertIs(type(generation), list)
        for kept in (generation.copy(), tuple(generation)):
            self.assertEqual(life.render(kept, 3), "4 5 6\n7 8 7\n6 5 4")

    def test_size_has_no_upper_limit(self):
        self.assertEqual(len(frames([0] * 1001**2, 1001, 1)[0]), 1001 * 2002 - 1)
