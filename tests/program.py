"""Start the real program, as a user's shell would."""

import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIFE = [sys.executable, "life.py"]
PATIENCE = 60  # Seconds. It only turns a hang into a failure.
SMALL = ["--size", "5", "--seed", "1"]
FIRST, SECOND, SECOND_WITH_DEAD_BORDER = (
    rows.replace(".", " ").replace("/", "\n")
    for rows in (
        "..3.3..../..5.4..../2...4..../1...3.3../....2....",
        "..2.2..../2.....2../2.......3/....4.4../..2.4.3..",
        "..2.2..../2.....1../1......../....4.3../..2.4.3..",
    )
)

# Tests run as a background job ignore Ctrl-C, and the game would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def after_setup(code):
    """Return a command that runs a line of Python and then the game."""
    return [sys.executable, "-c", f"import life, os, signal; {code}; life.main()"]


def redirected(redirection):
    """Return a command that runs the game under a shell's redirection."""
    return ["sh", "-c", f'exec "$@" {redirection}', "sh", *LIFE]


@contextlib.contextmanager
def started(command, term="xterm", **options):
    """Yield the running process, and leave none behind."""
    unset = ("PYTHONUNBUFFERED", "WT_SESSION", "COLUMNS", "LINES")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    options = {**dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE), **options}
    with subprocess.Popen(command, cwd=ROOT, env={**env, "TERM": term}, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def run(*arguments, keys=b"", command=LIFE):
    """Return the exit status, stdout and stderr of a whole game."""
    with started([*command, *arguments]) as process:
        output, errors = process.communicate(keys, PATIENCE)
    return process.returncode, output.decode(), errors.decode()


def piped(*frames):
    """Return frames as a pipe receives them."""
    return "".join(frame + "\n\n" for frame in frames)
