"""The real program on a pty, judged by what the screen shows."""

import os
import select
import termios
import unittest
from itertools import islice

import life
from tests import reference
from tests.program import FIRST, SECOND, SMALL, after_setup, piped
from tests.terminal import playing

KEYS = "Enter: step, q Enter: quit "
CTRL_C, CTRL_D = b"\x03", b"\x04"
# The modules that argparse loads late must load before the name changes.
AS_WINDOWS = "import gettext, locale, shutil; os.name = 'nt'"


def frame_of(size, number):
    game = life.generations(reference.random_cells(size, seed=1), size)
    return life.render(next(islice(game, number, None)), size)


class Redrawn(unittest.TestCase):
    def assert_shows(self, screen, rows):
        self.assertEqual(screen.rows, rows + [""] * (len(screen.rows) - len(rows)))
        self.assertEqual(screen.wraps, 0)

    def assert_fitted(self, screen, size, number, prefix):
        frame, columns = frame_of(size, number), screen.columns
        rows = [row[:columns] for row in frame.split("\n")[: len(screen.rows) - 2]]
        status = f"{prefix}generation {number}, {sum(reference.live_cells(frame))} alive. {KEYS}"
        self.assert_shows(screen, [*rows, status[: columns - 1]])

    def test_each_frame_replaces_the_last(self):
        with playing(SMALL) as terminal:
            terminal.press(b"")
            status = f"generation 0, 10 alive. {KEYS}"
            self.assert_shows(terminal.screen, [*FIRST.split("\n"), status])
            output = terminal.press(b"\n")
            status = f"generation 1, 11 alive. {KEYS}"
            self.assert_shows(terminal.screen, [*SECOND.split("\n"), status])
            self.assertTrue(output.startswith("\r\n\x1b[H" + SECOND[:9]), "nothing blanks it first")

    def test_each_frame_is_one_write(self):
        setup = "real = os.write; os.write = lambda *call: real(2, b'w') and real(*call)"
        with playing(["--size", "20"], command=after_setup(setup)) as terminal:
            terminal.press(b"")
            terminal.press(b"\n")
            self.assertEqual(os.read(terminal.game.stderr.fileno(), 100), b"ww")

    def test_blank_grid_says_so(self):
        with playing(["--fill", "0"]) as terminal:
            terminal.press(b"")
            self.assertEqual(terminal.screen.rows[10], f"generation 0, 0 alive. {KEYS}")

    def test_earlier_screen_goes_into_the_scrollback(self):
        earlier = [f"line {number}" for number in range(24)]
        for cursor in ("", "\x1b[H"):
            with playing(SMALL) as terminal:
                terminal.screen.feed("\r\n".join(earlier) + cursor)
                terminal.press(b"")
                self.assertEqual(terminal.screen.scrollback, earlier)

    def test_frames_fit_without_wrapping_or_scrolling(self):
        for size, columns, lines, prefix in [
            (22, 80, 24, ""),
            (23, 80, 24, "cropped, "),
            (10, 19, 12, ""),
            (10, 18, 12, "cropped, "),
            (100, 79, 24, "cropped, "),
            (100, 0, 0, "cropped, "),
            (10, 9, 2, "cropped, "),
        ]:
            arguments = ["--size", str(size), "--seed", "1"]
            with self.subTest((size, columns, lines)), playing(arguments, columns, lines) as tty:
                tty.press(b"")
                tty.screen.scrollback.clear()
                for number in range(1, 4):
                    tty.press(b"\n")
                    self.assert_fitted(tty.screen, size, number, prefix)
                self.assertEqual(tty.screen.scrollback, [])

    def test_resize_shows_at_the_next_step(self):
        with playing(["--size", "20", "--seed", "1"]) as terminal:
            terminal.press(b"")
            for number, columns, lines, prefix in [(1, 30, 10, "cropped, "), (2, 90, 40, "")]:
                terminal.resize(columns, lines)
                terminal.press(b"\n")
                self.assert_fitted(terminal.screen, 20, number, prefix)

    def test_windows_terminal_is_redrawn(self):
        command = after_setup(f"{AS_WINDOWS}; os.environ['WT_SESSION'] = '1'")
        with playing(SMALL, command=command) as terminal:
            terminal.press(b"")
            self.assert_fitted(terminal.screen, 5, 0, "")


class Plain(unittest.TestCase):
    def test_terminals_without_escape_codes_get_whole_frames(self):
        for options in ({"term": "dumb"}, {"command": after_setup(AS_WINDOWS)}):
            with playing(SMALL, columns=6, lines=3, **options) as terminal:
                output = terminal.press(b"", until="\r\n\r\n")
                self.assertEqual(output.replace("\r\n", "\n"), piped(FIRST))


class Quitting(unittest.TestCase):
    def test_every_way_leaves_the_prompt_on_its_own_line_and_the_modes_alone(self):
        ways = {b"q\n": 0, b" \n": 0, b"quit\n": 0, CTRL_D: 0, b"q" + CTRL_D * 2: 0, CTRL_C: 130}
        for term, frame_end in (("xterm", "\x1b[J"), ("dumb", "\r\n\r\n")):
            for keys, status in ways.items():
                with self.subTest((term, keys)), playing(SMALL, term=term) as terminal:
                    terminal.press(b"", until=frame_end)
                    self.assertEqual(terminal.quit(keys), (status, b""))
                    self.assertEqual(terminal.screen.rows[terminal.screen.row], "$ ")
                    self.assertEqual(termios.tcgetattr(terminal.slave), terminal.modes)

    def test_rest_of_the_line_does_not_reach_the_shell(self):
        with playing(SMALL) as terminal:
            terminal.press(b"")
            terminal.quit(b"no more\n")
            self.assertEqual(select.select([terminal.slave], [], [], 0)[0], [])
