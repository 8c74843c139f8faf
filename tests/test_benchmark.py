"""The benchmark's arithmetic and its guard, with no real clock."""

import unittest
from itertools import repeat
from unittest import mock

from tests import benchmark


class Benchmark(unittest.TestCase):
    def test_row_takes_the_best_round_of_each_engine(self):
        clock = [tick for seconds in (3, 18, 2, 30, 4, 20) for tick in (0, seconds)]
        with mock.patch("time.perf_counter", side_effect=clock):
            self.assertEqual(benchmark.row(8, 10).split(), ["8", "10", "0.200000", "5.0", "9.0x"])

    def test_wrong_result_gets_no_figure(self):
        wrong = mock.patch("tests.reference.generations", return_value=repeat([1] * 64))
        with wrong, self.assertRaisesRegex(SystemExit, "disagree at side 8"):
            benchmark.row(8, 10)
