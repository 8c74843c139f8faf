"""The game called from Python, on the streams that editors and scripts give it."""

import io
import os
import sys
import unittest
from unittest import mock

import life
from tests.program import (
    FIRST,
    KEYS,
    ONE_FRAME,
    SECOND,
    SMALL,
    TWO_FRAMES,
    captured,
    full_disk,
    posix,
    redirected,
    run,
    script,
    started,
)

FIRST_WITH_STATUS = f"{FIRST}\ngeneration 0, 10 alive. {KEYS}"
SECOND_WITH_STATUS = f"{SECOND}\ngeneration 1, 11 alive. {KEYS}"

CTRL_C_AT_INPUT = """
sys.stdin = None
life.input = lambda prompt: signal.raise_signal(signal.SIGINT)
"""
WRAP_STDOUT = """
class Wrapper:
    write = sys.stdout.write
    flush = sys.stdout.flush
sys.stdout = Wrapper()
"""
PYCHARM_STDIN = """
class Console:
    buffer = sys.stdin.buffer
    readline = io.StringIO("\\nquit\\n").readline
sys.stdin = Console()
"""


def run_after(*setup, keys=b""):
    """Return the status, stdout and stderr of a script that does this and then plays."""
    return run(*SMALL, command=script(*setup, "life.main()"), keys=keys)


class Editors(unittest.TestCase):
    def test_whole_frames_and_the_status_come_before_each_question(self):
        shell, keys = io.StringIO(), iter(["", "quit"])
        shell.isatty = lambda: True  # As IDLE and Thonny claim.

        def answer(prompt):
            shell.write(prompt + "<asked>")
            return next(keys)

        with mock.patch("sys.stdout", shell), mock.patch("builtins.input", answer):
            life.main(SMALL)
        expected = f"{FIRST_WITH_STATUS}<asked>\n{SECOND_WITH_STATUS}<asked>"
        self.assertEqual(shell.getvalue().strip("\n"), expected)

    def test_ctrl_c_leaves_the_shell_connected(self):
        ctrl_c = mock.patch("builtins.input", side_effect=KeyboardInterrupt)
        with mock.patch("sys.stdout", io.StringIO()) as shell, ctrl_c:
            self.assertRaisesRegex(SystemExit, "^130$", life.main, SMALL)
            self.assertIs(sys.stdout, shell)

    @posix
    def test_ctrl_c_in_an_editor_that_has_no_console(self):
        editor = script("sys.stdout = io.StringIO()", CTRL_C_AT_INPUT, "life.main()")
        self.assertEqual(run(command=redirected("<&- >&-", editor)), (130, "", ""))

    def test_empty_list_ignores_the_command_line(self):
        with mock.patch("sys.argv", ["kernel", "-f", "kernel.json"]):
            self.assertIn("generation 1,", captured(life.main, [], keys="\r\n"))

    def test_play_shows_a_pattern_of_ones_own(self):
        blinker = life.generations([0, 0, 0, 1, 1, 1, 0, 0, 0], 3, dead_border=True)
        expected = (
            f"     \n1 2 1\n     \ngeneration 0, 3 alive. {KEYS}\n"
            f"  1  \n  2  \n  1  \ngeneration 1, 3 alive. {KEYS}"
        )
        self.assertEqual(captured(life.play, blinker, 3, keys="\nquit\n\n"), expected)


class Input(unittest.TestCase):
    def test_replaced_stdin_is_the_one_that_is_read(self):
        for setup in (r"sys.stdin = io.StringIO('\r\n')", PYCHARM_STDIN):
            with self.subTest(setup):
                self.assertEqual(run_after(setup), (0, TWO_FRAMES, ""))

    def test_closed_stdin_ends_quietly(self):
        for setup in ("", "sys.stdin = io.StringIO()", "sys.stdin = sys.stdin.buffer"):
            with self.subTest(setup):
                result = run_after(setup, "sys.stdin.close()", keys=b"\n")
                self.assertEqual(result, (0, ONE_FRAME, ""))

    def test_error_without_a_number_is_given_in_its_own_words(self):
        for kind in ("OSError", "io.UnsupportedOperation"):
            with self.subTest(kind):
                result = run_after(
                    f"def refuse(): raise {kind}('not while captured')",
                    "sys.stdin = io.StringIO()",
                    "sys.stdin.readline = refuse",
                )
                self.assertEqual(result, (1, ONE_FRAME, f"life: not while captured{os.linesep}"))


class Output(unittest.TestCase):
    def test_two_games_and_other_prints_keep_their_order(self):
        command = script("print(end='a')", "life.main()", "life.main()", "print(end='b')")
        result = run(*SMALL, command=command, keys=b"quit\n\n")
        self.assertEqual(result, (0, f"a{ONE_FRAME}{TWO_FRAMES}b", ""))

    def test_callers_output_arrives_after_ctrl_c(self):
        for afterwards in (
            "print(end='b')",
            "logging.warning('b')",
            "subprocess.run([sys.executable, '-c', 'print(end=chr(98))'])",
        ):
            with self.subTest(afterwards):
                command = script(
                    "import logging, subprocess",
                    "logging.basicConfig(stream=sys.stdout, format='%(message)s')",
                    "logging.StreamHandler.terminator = ''",
                    CTRL_C_AT_INPUT,
                    "try: life.main()",
                    f"finally: {afterwards}",
                )
                self.assertEqual(run(*SMALL, command=command), (130, ONE_FRAME + "b", ""))

    def test_frames_have_lf_where_lines_end_in_crlf(self):
        self.assertEqual(run_after(r"sys.stdout.reconfigure(newline='\r\n')"), (0, ONE_FRAME, ""))

    def test_byte_order_mark_is_not_repeated(self):
        status, output, errors = run_after(
            "sys.stdout.reconfigure(encoding='utf-8-sig')", keys=b"\n"
        )
        self.assertEqual((status, output.removeprefix("\ufeff"), errors), (0, TWO_FRAMES, ""))

    @posix
    def test_wrapped_stdout_whose_reader_goes_away(self):
        with started(script(WRAP_STDOUT, "life.main()") + SMALL) as game:
            first = f"\n{FIRST_WITH_STATUS}"
            self.assertEqual(game.stdout.read(len(first)).decode(), first)
            game.stdout.close()
            os.write(game.stdin.fileno(), b"\n")
            self.assertEqual((game.wait(), game.stderr.read()), (1, b""))

    def test_wrapped_stdout_needs_no_flush_method(self):
        command = script(
            r"sys.stdout.reconfigure(newline='\n')",
            WRAP_STDOUT,
            "del Wrapper.flush",
            CTRL_C_AT_INPUT,
            "try: life.main()",
            "finally: sys.stdout = sys.__stdout__",
        )
        self.assertEqual(run(*SMALL, command=command), (130, f"\n{FIRST_WITH_STATUS}", ""))

    def test_stdout_replaced_during_a_game_needs_only_write_and_flush(self):
        command = script(
            "from types import SimpleNamespace",
            "def game():",
            "    yield next(life.generations([1] * 9, 3))",
            "    sys.stdout = SimpleNamespace(write=sys.stdout.write, flush=sys.stdout.flush)",
            "    yield next(life.generations([0] * 9, 3))",
            "life.play(game(), 3)",
        )
        shown = "4 5 6\n7 8 7\n6 5 4\n\n" + "     \n" * 3 + "\n"
        self.assertEqual(run(command=command, keys=b"\n"), (0, shown, ""))

    @full_disk
    def test_stdout_replaced_by_a_file_on_a_full_disk(self):
        command = script(
            "sys.stdout = open('/dev/full', 'w')",
            "try: life.main()",
            "finally: os.dup2(1, sys.stdout.fileno())",  # Or closing the file would fail as well.
        )
        status, _, errors = run(command=command)
        self.assertEqual((status, errors), (1, "life: No space left on device\n"))
