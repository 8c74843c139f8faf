"""What a program that imports the game can rely on, whatever its streams are."""

import random
import unittest
from itertools import product

import life
from tests.program import SMALL, captured


class Calls(unittest.TestCase):
    def test_star_import_gives_the_four_public_functions(self):
        names = {}
        exec("from life import *", {}, names)
        self.assertEqual(sorted(names), ["generations", "main", "play", "render"])

    def test_main_leaves_the_global_random_alone(self):
        for arguments in ([], SMALL):
            with self.subTest(arguments):
                before = random.getstate()
                captured(life.main, arguments, keys="\n")
                self.assertEqual(random.getstate(), before)

    def test_play_takes_a_generation_only_to_show_it(self):
        for steps, ending in product(range(3), ("quit\n", "")):
            with self.subTest(steps=steps, ending=ending):
                game = iter([next(life.generations([1] * 9, 3))] * 5)
                shown = captured(life.play, game, 3, keys="\n" * steps + ending)
                self.assertEqual(shown.count("generation"), steps + 1)
                self.assertEqual(len(list(game)), 5 - (steps + 1))

    def test_play_draws_nothing_at_the_wrong_size(self):
        for asked, dead_border in product((5, 7, 10, -7), (False, True)):
            with self.subTest(asked=asked, dead_border=dead_border):
                game, words = life.generations([1] * 36, 6, dead_border), f"of size {asked}:"
                shown = captured(self.assertRaisesRegex, ValueError, words, life.play, game, asked)
                self.assertEqual(shown, "")
