"""The command line's four options, its help and its errors."""

import re
import unittest

from tests import reference
from tests.program import FIRST, SECOND_WITH_DEAD_BORDER, SMALL, piped, run

BAD_VALUES = {
    "--size": ("2", "1001", "-5", "3.5", "ten", ""),
    "--fill": ("nan", "inf", "50%", "-0.1", "1.1", ""),
    "--seed": ("1.5", "x", ""),
}


def first_cells(*arguments):
    return reference.live_cells(run(*arguments)[1].removesuffix("\n\n"))


class Options(unittest.TestCase):
    def test_seed_repeats_a_run_at_the_default_size_and_fill(self):
        for seed in (0, 1, -7, 10**30):
            self.assertEqual(first_cells("--seed", str(seed)), reference.random_cells(10, seed))

    def test_runs_differ_without_a_seed(self):
        self.assertNotEqual(first_cells(), first_cells())

    def test_fill(self):
        self.assertEqual(first_cells("--fill", "0"), [0] * 100)
        self.assertEqual(first_cells("--fill", "1"), [1] * 100)
        expected = reference.random_cells(10, seed=3, fill=0.2)
        self.assertEqual(first_cells("--fill", "0.2", "--seed", "3"), expected)

    def test_dead_border(self):
        result = run(*SMALL, "--dead-border", keys=b"\n")
        self.assertEqual(result, (0, piped(FIRST, SECOND_WITH_DEAD_BORDER), ""))

    def test_bad_value_names_its_option(self):
        for option, values in BAD_VALUES.items():
            for value in values:
                status, output, errors = run(option, value)
                self.assertEqual((status, output), (2, ""), (option, value))
                self.assertIn(f"error: argument {option}: ", errors.splitlines()[-1])

    def test_unknown_option_is_named(self):
        status, _, errors = run("--colour")
        self.assertEqual(status, 2)
        self.assertIn("--colour", errors)

    def test_help_explains_digits_keys_and_ranges(self):
        status, output, errors = run("--help")
        self.assertEqual((status, errors), (0, ""))
        for words in ("live neighbours", "Enter", "quit", "3 to 1000", "0 to 1", "any integer"):
            self.assertIn(words, " ".join(output.split()))

    def test_defaults_in_the_help_can_be_typed(self):
        size, fill = re.findall(r"default\s+(\d\S*)", run("--help")[1])
        self.assertEqual(run("--seed", "4", "--size", size, "--fill", fill), run("--seed", "4"))
