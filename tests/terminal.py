"""Start the real program on a pty, and type at it."""

import contextlib
import fcntl
import os
import pty
import select
import struct
import termios

from tests.program import LIFE, PATIENCE, started
from tests.screen import Screen


class Terminal:
    """The user's end of a pty."""

    def __init__(self, master, slave):
        self.master, self.slave = master, slave

    def resize(self, columns, lines):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))
        self.screen = Screen(columns or 80, lines or 24)

    def press(self, keys, until="\x1b[J"):
        """Type, and return the output up to the end of the next frame."""
        os.write(self.master, keys)
        text = ""
        while not text.endswith(until):
            if not select.select([self.master], [], [], PATIENCE)[0]:
                raise AssertionError(f"no {until!r} after {text!r}")
            text += os.read(self.master, 65536).decode()
        self.screen.feed(text)
        return text

    def quit(self, keys):
        """Type, wait for the game to end, and show a shell's prompt."""
        os.write(self.master, keys)
        ending = self.game.wait(PATIENCE), self.game.stderr.read()
        os.write(self.slave, b"$ ")
        self.press(b"", until="$ ")
        return ending


def own_the_terminal():
    os.setsid()
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


@contextlib.contextmanager
def playing(arguments, columns=80, lines=24, command=LIFE, **options):
    master, slave = pty.openpty()
    with open(master), open(slave):
        terminal = Terminal(master, slave)
        terminal.resize(columns, lines)
        terminal.modes = termios.tcgetattr(slave)
        options.update(stdin=slave, stdout=slave, preexec_fn=own_the_terminal)
        with started([*command, *arguments], **options) as terminal.game:
            yield terminal
