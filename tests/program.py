"""Start the real program, as a user's shell, script or editor would."""

import contextlib
import io
import os
import signal
import subprocess
import sys
import threading
import unittest
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).resolve().parent.parent
LIFE = [sys.executable, "life.py"]
PATIENCE = 30  # Seconds. It only turns a hang into a failure.
SMALL = ["--size", "5", "--seed", "1"]
FIRST = "  3 3    \n  5 4    \n2   4    \n1   3 3  \n    2    "
SECOND = "  2 2    \n2     2  \n2       3\n    4 4  \n  2 4 3  "
ONE_FRAME = FIRST + "\n\n"
TWO_FRAMES = ONE_FRAME + SECOND + "\n\n"
KEYS = "Enter: step, q Enter: quit "

posix = unittest.skipUnless(os.name == "posix", "needs a shell and signals")
full_disk = unittest.skipUnless(sys.platform == "linux", "needs /dev/full")

# Tests run as a background job ignore Ctrl-C, and the game would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@contextlib.contextmanager
def started(command, term="xterm", **options):
    """Yield the running process, and kill it when it is late or left over."""
    # As for most users: output is buffered, and bytes that are not UTF-8 are an error.
    env = dict(os.environ, TERM=term, PYTHONUNBUFFERED="", PYTHONIOENCODING="utf-8:strict")
    env["PYTHON_COLORS"] = "0"  # From 3.14 on, argparse may colour its messages.
    env["COLUMNS"] = env["LINES"] = ""  # A number here would override the window's size.
    options = {**dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE), **options}
    with subprocess.Popen(command, cwd=ROOT, env=env, **options) as process:
        timeout = threading.Timer(PATIENCE, process.kill)
        timeout.start()
        try:
            yield process
        finally:
            timeout.cancel()
            process.kill()


def run(*arguments, keys=b"", command=LIFE):
    """Return the exit status, stdout and stderr of a whole game."""
    with started([*command, *arguments]) as process:
        output, errors = process.communicate(keys)
    return process.returncode, output.decode(), errors.decode()


def script(*lines):
    """Return the command that runs these lines of Python, with the usual modules imported."""
    return [sys.executable, "-c", "\n".join(["import io, life, os, signal, sys", *lines])]


def edited(old, new):
    """Return the source of life.py with one piece of text replaced."""
    source = (ROOT / "life.py").read_text()
    assert source.count(old) == 1, f"{old!r} must stand once in life.py"
    return source.replace(old, new)


def redirected(redirection, command=LIFE):
    """Return the command as a shell runs it with that redirection."""
    return ["sh", "-c", f'exec "$@" {redirection}', "sh", *command]


def captured(function, *arguments, keys=""):
    """Return what a call shows when both streams are replaced, as in an editor."""
    with mock.patch.multiple(sys, stdin=io.StringIO(keys), stdout=io.StringIO()):
        function(*arguments)
        return sys.stdout.getvalue().strip("\n")
