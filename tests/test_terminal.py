"""The real program on a pty, judged by what the screen shows."""

import select
import shlex
import tempfile
import unittest
from itertools import product

from tests import reference
from tests.program import FIRST, KEYS, ONE_FRAME, SMALL, TWO_FRAMES, edited, redirected, script
from tests.terminal import playing, termios

CTRL_C, CTRL_D = b"\x03", b"\x04"


class OnATerminal(unittest.TestCase):
    def test_small_window_shows_the_top_left_part(self):
        with playing(["--seed", "1"], columns=16, lines=6) as (tty, _):
            tty.press()
            for _ in range(3):
                tty.press(b"\n")
        screen = [
            "    2 2       2",
            "      3       3",
            "  1 2          ",
            "               ",
            "cropped, genera",
            "",
        ]
        self.assertEqual(tty.rows, screen)

    def test_each_frame_replaces_the_last_and_fits_the_window_of_the_moment(self):
        whole = [(80, 24), (44, 24), (0, 0), (90, 40)]
        cropped = [(80, 23), (43, 24), (30, 10), (9, 2)]
        frames = enumerate(reference.frames(reference.random_cells(22, seed=1), 22))
        next(frames)
        with playing(["--size", "22", "--seed", "1"]) as (tty, _):
            tty.press()
            for window, newly_resized in product(whole + cropped, (True, False)):
                number, frame = next(frames)
                with self.subTest(window=window, newly_resized=newly_resized):
                    if newly_resized:
                        tty.resize(*window)
                        tty.rows = ["#" * tty.columns for _ in tty.rows]  # Debris to draw over.
                    self.assertEqual(tty.press(b"\n").count("\x1b[J"), 1, "a blank would flicker")
                    alive = sum(reference.live_cells(frame))
                    status = f"generation {number}, {alive} alive. {KEYS}"
                    rows = frame.split("\n")[: len(tty.rows) - 2]
                    rows.append(status if window in whole else "cropped, " + status)
                    rows += [""] * (len(tty.rows) - len(rows))
                    self.assertEqual(tty.rows, [row[: tty.columns - 1] for row in rows])
                    self.assertEqual(tty.scrollback, [])

    def test_earlier_screen_goes_into_the_scrollback(self):
        earlier = [f"line {number}" for number in range(24)]
        for cursor in ("", "\x1b[H"):
            with self.subTest(cursor=cursor), playing(SMALL) as (tty, _):
                tty.draw("\r\n".join(earlier) + cursor)
                tty.press()
                self.assertEqual(tty.scrollback, earlier)
                self.assertEqual(tty.rows[:5], FIRST.split("\n"))

    def test_dumb_terminal_gets_whole_frames(self):
        with playing(SMALL, lines=3, term="dumb") as (tty, _):
            self.assertEqual(tty.press(until="\r\n\r\n").replace("\r", ""), ONE_FRAME)

    def test_readme_edit_lets_ones_own_prints_be_seen(self):
        source = edited("= prepare_output()", '= "editor"; print("mine")')
        with playing(SMALL, command=script(source)) as (tty, _):
            tty.press(until=KEYS)
            tty.press(b"\n", until=KEYS)
        self.assertEqual(tty.rows[:7], ["mine", "", *FIRST.split("\n")])

    def test_editors_frames_leave_a_clean_prompt(self):
        source = edited("= prepare_output()", '= "editor"')
        with playing(SMALL, command=script(source)) as (tty, game):
            tty.press(until=KEYS)
            self.assertEqual(tty.quit(game, CTRL_D), (0, b""))
        self.assertEqual(tty.rows[6:8], [f"generation 0, 10 alive. {KEYS}", "$ "])

    def test_file_in_place_of_stdout_gets_the_same_bytes_as_a_pipe(self):
        for term in ("xterm", "dumb"):
            with self.subTest(term), tempfile.NamedTemporaryFile() as frames:
                command = script(
                    "from contextlib import redirect_stdout",
                    f"with open({frames.name!r}, 'w') as file, redirect_stdout(file): life.main()",
                )
                with playing(SMALL, term=term, command=command) as (tty, game):
                    self.assertEqual(tty.quit(game, b"quit\n"), (0, b""))
                self.assertEqual(frames.read().decode(), ONE_FRAME)

    def test_redirection_typed_in_a_terminal_gets_the_same_bytes_as_a_pipe(self):
        with tempfile.NamedTemporaryFile() as frames:
            command = redirected(f"2>&1 >{shlex.quote(frames.name)}")  # Stderr is on the terminal.
            with playing(SMALL, command=command) as (tty, game):
                self.assertEqual(tty.quit(game, b"\nquit\n"), (0, b""))
            self.assertEqual(frames.read().decode(), TWO_FRAMES)
        self.assertEqual(tty.rows[:3], ["", "quit", "$ "])

    def test_plays_on_stderr_while_descriptor_1_is_redirected(self):
        on_stderr = script("sys.stdout = sys.stderr", "life.main()")
        with playing(SMALL, command=redirected("2>&1 >/dev/null", on_stderr)) as (tty, game):
            tty.press()
            self.assertEqual(tty.quit(game, CTRL_D), (0, b""))
        screen = [*FIRST.split("\n"), f"generation 0, 10 alive. {KEYS}", "$ "]
        self.assertEqual(tty.rows[:7], screen)

    def test_every_way_to_quit_leaves_a_clean_prompt(self):
        ways = {b"no more\n": 0, CTRL_D: 0, b"q" + CTRL_D * 2: 0, CTRL_C: 130}
        for keys, (term, end) in product(ways, [("xterm", "\x1b[J"), ("dumb", "\r\n\r\n")]):
            with self.subTest(term=term, keys=keys), playing(SMALL, term=term) as (tty, game):
                tty.press(until=end)
                self.assertEqual(tty.quit(game, keys), (ways[keys], b""))
                self.assertEqual(tty.rows[tty.row], "$ ")
                self.assertEqual(termios.tcgetattr(tty.slave), tty.modes)
                self.assertEqual(select.select([tty.slave], [], [], 0)[0], [], "input is left")
