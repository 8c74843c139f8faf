"""The real program through pipes: its frames, its keys and every way it ends."""

import os
import re
import select
import signal
import sys
import unittest
from pathlib import Path

from tests.program import (
    FIRST,
    LIFE,
    PATIENCE,
    SECOND,
    SMALL,
    after_setup,
    piped,
    redirected,
    run,
    started,
)


def next_output(process):
    ready, _, _ = select.select([process.stdout], [], [], PATIENCE)
    return os.read(process.stdout.fileno(), 4096).decode() if ready else ""


def ending(process):
    return process.wait(PATIENCE), process.stderr.read().decode()


class Keys(unittest.TestCase):
    def test_empty_line_steps_once(self):
        for keys in (b"\n", b"\r\n", b"\nq\n\n"):
            self.assertEqual(run(*SMALL, keys=keys), (0, piped(FIRST, SECOND), ""))

    def test_any_other_line_quits(self):
        for line in (b"q\n", b" \n", b"\xff\xfe\n", b"\0\n", b"\r\r\n", b"\rq\n", b"quit\n"):
            self.assertEqual(run(*SMALL, keys=line + b"\n"), (0, piped(FIRST), ""), line)

    def test_endless_line_quits(self):
        self.assertEqual(run(*SMALL, command=redirected("< /dev/zero")), (0, piped(FIRST), ""))

    def test_each_frame_arrives_before_the_next_key(self):
        with started([*LIFE, *SMALL]) as game:
            self.assertEqual(next_output(game), piped(FIRST))
            os.write(game.stdin.fileno(), b"\n")
            self.assertEqual(next_output(game), piped(SECOND))

    def test_dead_grid_keeps_stepping(self):
        blank = "\n".join(["     "] * 3)
        self.assertEqual(run("--size", "3", "--fill", "0", keys=b"\n" * 9)[1], piped(blank) * 10)


class Endings(unittest.TestCase):
    def test_end_of_input(self):
        self.assertEqual(run(*SMALL), (0, piped(FIRST), ""))

    def test_closed_stdin(self):
        self.assertEqual(run(*SMALL, command=redirected("<&-")), (0, piped(FIRST), ""))

    def test_ctrl_c_while_waiting_for_a_key_or_for_the_reader(self):
        for size in ("5", "1000"):
            with started([*LIFE, "--size", size]) as game:
                next_output(game)
                game.send_signal(signal.SIGINT)
                self.assertEqual(ending(game), (130, ""))

    def test_ctrl_c_while_filling_the_grid(self):
        setup = "life.random.Random.random = lambda _: signal.raise_signal(signal.SIGINT)"
        self.assertEqual(run(command=after_setup(setup)), (130, "", ""))

    def test_ctrl_c_that_also_ends_the_reader(self):
        # With this handler the interrupt arrives exactly as the write fails.
        setup = "signal.signal(signal.SIGPIPE, signal.default_int_handler)"
        with started([*after_setup(setup), "--size", "300"]) as game:
            game.stdout.close()
            self.assertEqual(ending(game), (130, ""))

    def test_reader_goes_away(self):
        for size in ("5", "300"):
            command = [*LIFE, "--size", size]
            with started(["yes", ""]) as keys, started(command, stdin=keys.stdout) as game:
                next_output(game)
                game.stdout.close()
                self.assertEqual(ending(game), (1, ""))

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs a device that is always full")
    def test_full_disk(self):
        for arguments in (SMALL, ["--size", "300"], ["--help"]):
            result = run(*arguments, command=redirected("> /dev/full"))
            self.assertEqual(result, (1, "", "life: No space left on device\n"))

    def test_closed_stdout(self):
        for arguments in (SMALL, ["--help"]):
            result = run(*arguments, command=redirected(">&-"))
            self.assertEqual(result, (1, "", "life: Bad file descriptor\n"))


class Footprint(unittest.TestCase):
    def test_import_does_nothing(self):
        command = [sys.executable, "-c", "import life"]
        self.assertEqual(run("--size", "2", command=command), (0, "", ""))

    @unittest.skipUnless(sys.platform == "linux", "reads the peak from /proc")
    def test_largest_game_stays_under_100_mib(self):
        with started([*LIFE, "--size", "1000"]) as game:
            os.write(game.stdin.fileno(), b"\n" * 5)
            six_frames = 6 * (1000 * 2000 + 1)
            self.assertEqual(len(game.stdout.read(six_frames)), six_frames)
            status = Path(f"/proc/{game.pid}/status").read_text()
        self.assertLess(int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]), 100 * 1024)
