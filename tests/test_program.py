"""The command without a terminal: its options, pipes and endings."""

import os
import re
import signal
import sys
import time
import unittest
from itertools import product
from pathlib import Path

from tests import reference
from tests.program import (
    LIFE,
    ONE_FRAME,
    SMALL,
    TWO_FRAMES,
    full_disk,
    posix,
    redirected,
    run,
    script,
    started,
)


class Options(unittest.TestCase):
    def test_seed_fill_and_border_choose_the_game(self):
        for seed, fill, border in [(0, 0, ""), (-7, 1, ""), (10**30, 0.3, "--dead-border")]:
            with self.subTest(seed=seed, fill=fill, border=border):
                frames = reference.frames(reference.random_cells(10, seed, fill), 10, bool(border))
                expected = "".join(next(frames) + "\n\n" for _ in range(4))
                result = run(*f"--seed {seed} --fill {fill} {border}".split(), keys=b"\n" * 3)
                self.assertEqual(result, (0, expected, ""))

    def test_smallest_grid_keeps_stepping_when_dead(self):
        self.assertEqual(run("--size=3", "--fill=0", keys=b"\n")[1], ("     \n" * 3 + "\n") * 2)

    def test_only_a_seed_repeats_a_run(self):
        self.assertEqual(run("--seed", "0"), run("--seed", "0"))
        self.assertNotEqual(run(), run())

    def test_bad_option_is_named(self):
        bad = "--size=2 --size=1001 --size=3.5 --fill=nan --fill=-0.1 --fill=1.1 --seed=x --colour"
        for option in bad.split():
            with self.subTest(option):
                status, output, errors = run(option)
                self.assertEqual((status, output), (2, ""))
                self.assertRegex(errors, f"error: .*{option.split('=')[0]}")

    def test_help_explains_digits_keys_and_ranges(self):
        shown = " ".join(run("--help")[1].split())
        for words in (
            "live neighbours",
            "Enter to step, hold it to animate",
            "type anything and then Enter to quit",
            "side of the grid: 3 to 1000, default 10",
            "0 to 1, default 0.444",
        ):
            with self.subTest(words):
                self.assertIn(words, shown)


class Pipes(unittest.TestCase):
    def test_end_of_input_quits(self):
        self.assertEqual(run(*SMALL), (0, ONE_FRAME, ""))

    def test_empty_line_steps_and_anything_else_quits(self):
        others = (b"", b"q\n\n", b" \n\n", b"\xff\xfe\n\n", b"\0\n\n", b"\r\r\n", b"\rq\n")
        for enter, other in product((b"\n", b"\r\n"), others):
            with self.subTest(keys=enter + other):
                self.assertEqual(run(*SMALL, keys=enter + other), (0, TWO_FRAMES, ""))

    @posix
    def test_endless_or_closed_input_quits(self):
        for redirection in ("< /dev/zero", "<&-"):
            with self.subTest(redirection):
                self.assertEqual(run(*SMALL, command=redirected(redirection)), (0, ONE_FRAME, ""))

    @posix
    def test_closed_output(self):
        self.assertEqual(run(command=redirected(">&-")), (1, "", "life: Bad file descriptor\n"))

    @full_disk
    def test_full_disk(self):
        result = run(command=redirected("> /dev/full"))
        self.assertEqual(result, (1, "", "life: No space left on device\n"))

    @posix
    def test_reader_goes_away_by_itself_or_by_the_same_ctrl_c(self):
        # With this handler the interrupt arrives exactly as the write fails.
        both = script("signal.signal(signal.SIGPIPE, signal.default_int_handler)", "life.main()")
        for command, status in [(LIFE, 1), (both, 130)]:
            with self.subTest(status=status), started(command + SMALL) as game:
                self.assertEqual(game.stdout.read(len(ONE_FRAME)).decode(), ONE_FRAME)
                game.stdout.close()
                os.write(game.stdin.fileno(), b"\n")
                self.assertEqual((game.wait(), game.stderr.read()), (status, b""))

    @posix
    def test_ctrl_c_while_waiting_for_a_key_or_for_the_reader(self):
        for size, enters in [("5", 0), ("30", 500), ("300", 0)]:
            with self.subTest(size=size), started([*LIFE, "--size", size]) as game:
                os.write(game.stdin.fileno(), b"\n" * enters)
                game.stdout.read(1)
                time.sleep(0.3)  # Lets the pipe fill up.
                game.send_signal(signal.SIGINT)
                self.assertEqual((game.wait(), game.stderr.read()), (130, b""))

    @unittest.skipUnless(sys.platform == "linux", "reads the peak from /proc")
    def test_largest_game_stays_under_100_mib(self):
        with started([*LIFE, "--size", "1000"]) as game:
            os.write(game.stdin.fileno(), b"\n" * 3)
            self.assertEqual(len(game.stdout.read(4 * 2_000_001)), 4 * 2_000_001)
            status = Path(f"/proc/{game.pid}/status").read_text()
        self.assertLess(int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]), 100 * 1024)
