"""Play the real program on a pty, and model what its screen shows."""

import contextlib
import os
import re
import select
import struct
import unittest

from tests.program import LIFE, PATIENCE, started

try:
    import fcntl
    import termios
except ImportError:
    raise unittest.SkipTest("needs a pty") from None


class Terminal:
    """A pty, and the rows that its screen shows."""

    def __init__(self, columns, lines):
        self.master, self.slave = os.openpty()
        self.modes = termios.tcgetattr(self.slave)
        self.resize(columns, lines)

    def resize(self, columns, lines):
        """Set the window's size, where 0 is unknown, and start from a blank screen."""
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))
        self.columns = columns or 80
        self.rows = [""] * (lines or 24)
        self.scrollback = []
        self.row = self.column = 0

    def draw(self, text):
        """Apply text and escape codes to the screen."""
        for token in re.findall(r"\x1b\[[0-9;?]*[A-Za-z]|.", text, re.DOTALL):
            if move := re.fullmatch(r"\x1b\[(?:(\d+);1)?H", token):
                self.row, self.column = int(move[1] or 1) - 1, 0
            elif token in ("\x1b[K", "\x1b[J"):
                self.rows[self.row] = self.rows[self.row][: self.column]
                if token == "\x1b[J":
                    self.rows[self.row + 1 :] = [""] * (len(self.rows) - self.row - 1)
            elif token == "\r":
                self.column = 0
            elif token == "\n" and self.row < len(self.rows) - 1:
                self.row += 1
            elif token == "\n":
                self.scrollback.append(self.rows.pop(0))
                self.rows.append("")
            else:
                assert " " <= token <= "~", f"unknown code {token!r}"
                assert self.column < self.columns - 1, "the last column may wrap"
                old = self.rows[self.row].ljust(self.column)
                self.rows[self.row] = old[: self.column] + token + old[self.column + 1 :]
                self.column += 1

    def press(self, keys=b"", until="\x1b[J"):
        """Type, and draw and return the output up to the end of the next frame."""
        os.write(self.master, keys)
        text = ""
        while not text.endswith(until):
            assert select.select([self.master], [], [], PATIENCE)[0], f"stuck after {text!r}"
            text += os.read(self.master, 65536).decode()
        self.draw(text)
        return text

    def quit(self, game, keys):
        """Type, keep reading until the game ends, and show a shell's prompt."""
        os.write(self.master, keys)
        while game.poll() is None:  # started() ends a game that is late.
            if select.select([self.master], [], [], 0.01)[0]:
                self.draw(os.read(self.master, 65536).decode())
        os.write(self.slave, b"$ ")
        self.press(until="$ ")
        return game.returncode, game.stderr.read()


@contextlib.contextmanager
def playing(arguments, columns=80, lines=24, term="xterm", command=LIFE):
    """Yield a terminal and the game that runs on it."""
    tty = Terminal(columns, lines)
    options = {"stdin": tty.slave, "stdout": tty.slave, "start_new_session": True}
    options["preexec_fn"] = lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)  # So Ctrl-C reaches it.
    with open(tty.master), open(tty.slave), started(command + arguments, term, **options) as game:
        yield tty, game
