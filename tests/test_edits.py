"""A learner's edits: a good one takes effect everywhere, and a bad one gets a traceback."""

import unittest
from unittest import mock

import life
from tests.patterns import after, frames, moved
from tests.program import captured, edited, run, script

PAIR = {(2, 2), (2, 3)}
HALF = {(0, 2), (0, 3), (0, 4), (1, 1), (1, 4), (2, 4)}
REPLICATOR = moved(HALF | {(4 - row, 4 - column) for row, column in HALF}, 8, 8)
TWO_REPLICATORS = moved(REPLICATOR, -2, -2) | moved(REPLICATOR, 2, 2)


def imported(source):
    """Return the names that the source defines."""
    names = {"__name__": "edited"}
    exec(source, names)
    return names


class GoodEdits(unittest.TestCase):
    def test_highlife_in_the_file_makes_the_replicator_copy_itself(self):
        highlife = imported(edited("SURVIVAL = {3}, {2, 3}", "SURVIVAL = {3, 6}, {2, 3}"))
        grown = after(12, REPLICATOR, 21, generations=highlife["generations"])
        self.assertEqual(grown, TWO_REPLICATORS)

    def test_birth_can_be_set_after_import(self):
        with mock.patch("life.BIRTH", {3, 6}):
            self.assertEqual(after(12, REPLICATOR, 21), TWO_REPLICATORS)

    def test_survival_can_be_set_after_import(self):
        with mock.patch("life.SURVIVAL", {0}):
            self.assertEqual(after(1, {(2, 2)}, 5), {(2, 2)})

    def test_seeds_kills_a_pair_and_bears_one_on_each_side(self):
        with mock.patch.multiple(life, BIRTH={2}, SURVIVAL=set()):
            self.assertEqual(after(0, PAIR, 6), PAIR)
            self.assertEqual(after(1, PAIR, 6), moved(PAIR, -1, 0) | moved(PAIR, 1, 0))

    def test_birth_at_zero_fills_an_empty_grid_and_nothing_beyond_its_edges(self):
        blank = "     \n     \n     "
        for dead_border, full in [(True, "3 5 3\n5 8 5\n3 5 3"), (False, "4 5 6\n7 8 7\n6 5 4")]:
            with self.subTest(full), mock.patch.multiple(life, BIRTH={0}, SURVIVAL=set()):
                self.assertEqual(frames([0] * 9, 3, 4, dead_border), [blank, full] * 2)

    def test_rule_under_which_nothing_lives_still_shows_the_starting_cells(self):
        with mock.patch.multiple(life, BIRTH=set(), SURVIVAL=set()):
            self.assertEqual([after(steps, PAIR, 6) for steps in range(3)], [PAIR, set(), set()])

    def test_rule_under_which_everything_lives_still_shows_the_starting_cells(self):
        with mock.patch.multiple(life, BIRTH=set(range(9)), SURVIVAL=set(range(9))):
            self.assertEqual(after(0, PAIR, 6), PAIR)
            self.assertEqual(len(after(1, PAIR, 6)), 36)

    def test_other_symbols_leave_the_count_alone(self):
        for dead, alive in (".#", "# "):
            symbols = dead * life.ALIVE + alive * 9
            with self.subTest(symbols), mock.patch("life.SYMBOLS", symbols):
                shown = captured(life.main, ["--seed", "1"], keys="\n" * 3)
                self.assertIn(f"{dead} {alive}\ngeneration 3, 35 alive.", shown)

    def test_help_gives_an_edited_default(self):
        for old, new in [("10", "20"), ("4 / 9", "0.25")]:
            with self.subTest(new):
                source = edited(f"default={old}", f"default={new}")
                shown = run("--help", command=script(source))[1]
                self.assertIn(f"default {new} ", " ".join(shown.split()))


class BadEdits(unittest.TestCase):
    def test_mistake_gets_pythons_traceback(self):
        in_engine, in_render = "    offsets = ", "    width = len("
        for place, mistake, error in [
            (in_render, "render(generation, size)", "RecursionError"),
            (in_render, "raise NotImplementedError", "NotImplementedError"),
            (in_render, "int('x')", "ValueError"),
            (in_render, "input()", "EOFError"),
            (in_render, "open('no such pattern')", "FileNotFoundError"),
            (in_engine, "next(iter([]))", "RuntimeError"),
            ("    options = parser.", "raise OSError", "OSError"),
        ]:
            with self.subTest(mistake):
                source = edited(place, f"    {mistake}\n{place}")
                status, output, errors = run(command=script(source))
                self.assertEqual((status, output), (1, ""))
                self.assertIn("Traceback (most recent call last)", errors)
                self.assertRegex(errors.splitlines()[-1], f"^{error}")
