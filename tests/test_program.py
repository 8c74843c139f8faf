"""The program without a terminal: its options, pipes, endings, editors and README."""

import doctest
import io
import os
import re
import signal
import sys
import time
import unittest
from pathlib import Path
from unittest import mock

import life
from tests import reference
from tests.program import FIRST, KEYS, LIFE, ROOT, SECOND, SMALL, run, started

ONE, TWO = FIRST + "\n\n", FIRST + "\n\n" + SECOND + "\n\n"
posix = unittest.skipUnless(os.name == "posix", "needs a shell and signals")


def script(code):
    return [sys.executable, "-c", f"import io, life, signal, sys; {code}"]


def redirected(redirection):
    return run(*SMALL, command=["sh", "-c", f'exec "$@" {redirection}', "sh", *LIFE])


def captured(arguments, keys):
    """Return what a game shows when both streams are replaced."""
    with mock.patch.multiple(sys, stdin=io.StringIO(keys), stdout=io.StringIO()):
        life.main(arguments)
        return sys.stdout.getvalue().strip("\n")


class Options(unittest.TestCase):
    def test_seed_fill_and_border_choose_the_game(self):
        for seed, fill, border in [(0, 0, ""), (-7, 1, ""), (10**30, 0.3, "--dead-border")]:
            frames = reference.frames(reference.random_cells(10, seed, fill), 10, bool(border))
            result = run(*f"--seed {seed} --fill {fill} {border}".split(), keys=b"\n" * 3)
            self.assertEqual(result, (0, "".join(next(frames) + "\n\n" for _ in range(4)), ""))

    def test_smallest_grid_keeps_stepping_when_dead(self):
        self.assertEqual(run("--size=3", "--fill=0", keys=b"\n")[1], ("     \n" * 3 + "\n") * 2)

    def test_only_a_seed_repeats_a_run(self):
        self.assertEqual(run("--seed", "0"), run("--seed", "0"))
        self.assertNotEqual(run(), run())

    def test_bad_option_is_named(self):
        bad = "--size=2 --size=1001 --size=3.5 --fill=nan --fill=-0.1 --fill=1.1 --seed=x --colour"
        for option in bad.split():
            status, output, errors = run(option)
            self.assertEqual((status, output), (2, ""))
            self.assertRegex(errors, f"error: .*{option.split('=')[0]}")

    def test_help_explains_digits_keys_and_ranges(self):
        shown = " ".join(run("--help")[1].split())
        for words in ("live neighbours", "Enter", "quit", "3 to 1000", "0 to 1", "four ninths"):
            self.assertIn(words, shown)


class Pipes(unittest.TestCase):
    def test_empty_line_steps_and_anything_else_quits(self):
        self.assertEqual(run(*SMALL), (0, ONE, ""))
        for rest in (b"", b"q\n\n", b" \n\n", b"\xff\xfe\n\n", b"\0\n\n", b"\r\r\n", b"\rq\n"):
            for enter in (b"\n", b"\r\n"):
                self.assertEqual(run(*SMALL, keys=enter + rest), (0, TWO, ""), rest)

    @posix
    def test_endless_or_closed_streams(self):
        self.assertEqual(redirected("< /dev/zero"), (0, ONE, ""))
        self.assertEqual(redirected("<&-"), (0, ONE, ""))
        self.assertEqual(redirected(">&-"), (1, "", "life: Bad file descriptor\n"))

    @unittest.skipUnless(os.path.exists("/dev/full") and os.name == "posix", "needs /dev/full")
    def test_full_disk(self):
        self.assertEqual(redirected("> /dev/full"), (1, "", "life: No space left on device\n"))

    @posix
    def test_reader_goes_away_by_itself_or_by_the_same_ctrl_c(self):
        # With this handler the interrupt arrives exactly as the write fails.
        both = script("signal.signal(signal.SIGPIPE, signal.default_int_handler); life.main()")
        for command, status in [(LIFE, 1), (both, 130)]:
            with started(command + SMALL) as game:
                self.assertEqual(game.stdout.read(len(ONE)).decode(), ONE)
                game.stdout.close()
                os.write(game.stdin.fileno(), b"\n")
                self.assertEqual((game.wait(), game.stderr.read()), (status, b""))

    @posix
    def test_ctrl_c_while_waiting_for_a_key_or_for_the_reader(self):
        for size, enters in [("5", 0), ("30", 500), ("300", 0)]:
            with started([*LIFE, "--size", size]) as game:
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


class FromPython(unittest.TestCase):
    def test_editor_gets_whole_frames_and_the_status_as_its_prompt(self):
        shell, keys = io.StringIO(), iter(["", "quit"])
        shell.isatty = lambda: True  # As IDLE and Thonny claim.

        def answer(prompt):
            shell.write(f"<{prompt}>")
            return next(keys)

        with mock.patch("sys.stdout", shell), mock.patch("builtins.input", answer):
            life.main(SMALL)
        first, second = f"<generation 0, 10 alive. {KEYS}>", f"<generation 1, 11 alive. {KEYS}>"
        self.assertEqual(shell.getvalue().strip("\n"), "\n".join([FIRST, first, SECOND, second]))

    def test_ctrl_c_in_an_editor_leaves_its_shell_connected(self):
        ctrl_c = mock.patch("builtins.input", side_effect=KeyboardInterrupt)
        with mock.patch("sys.stdout", io.StringIO()) as shell, ctrl_c:
            self.assertRaisesRegex(SystemExit, "^130$", life.main, SMALL)
            self.assertIs(sys.stdout, shell)

    def test_empty_list_ignores_the_command_line(self):
        with mock.patch("sys.argv", ["kernel", "-f", "kernel.json"]):
            self.assertIn("generation 1,", captured([], "\r\n"))

    def test_replaced_stdin_alone(self):
        command = script(r"sys.stdin = io.StringIO('\r\n'); life.main()")
        self.assertEqual(run(*SMALL, command=command), (0, TWO, ""))

    def test_two_games_and_other_prints_keep_their_order(self):
        command = script("print(end='a'); life.main(); life.main(); print(end='b')")
        self.assertEqual(run(*SMALL, command=command, keys=b"quit\n\n"), (0, f"a{ONE}{TWO}b", ""))

    def test_caller_can_print_after_ctrl_c(self):
        ctrl_c = "sys.stdin = None; life.input = lambda: signal.raise_signal(signal.SIGINT)"
        command = script(f"{ctrl_c}\ntry: life.main()\nfinally: print(end='b')")
        self.assertEqual(run(*SMALL, command=command), (130, ONE + "b", ""))

    def test_frames_have_lf_where_lines_end_in_crlf(self):
        command = script(r"sys.stdout.reconfigure(newline='\r\n'); life.main()")
        self.assertEqual(run(*SMALL, command=command), (0, ONE, ""))

    def test_readme_examples(self):
        results = doctest.testfile(str(ROOT / "README.md"), module_relative=False, verbose=False)
        self.assertEqual((results.failed, results.attempted > 0), (0, True))
        readme = (ROOT / "README.md").read_text()
        last = captured(["--seed", "1"], "\n" * 3).split("\n")[-11:]
        self.assertIn("\n".join(row.rstrip() for row in last), readme)
        flags = re.findall(r"^  (--[\w-]+)", run("--help")[1], re.MULTILINE)
        self.assertEqual(re.findall(r"^\| `(--[\w-]+)`", readme, re.MULTILINE), flags)
