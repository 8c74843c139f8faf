"""Time the engine beside the reference: python -m tests.benchmark"""

import signal
import sys
import time
from itertools import islice

import life
from tests import reference

STEPS_BY_SIDE = {50: 100, 100: 100, 500: 10, 600: 10}
ROUNDS = 3


def timed(generations, size, steps):
    """Return the seconds from the random fill to generation `steps`, and that generation."""
    start = time.perf_counter()
    game = generations(reference.random_cells(size, seed=1), size)
    last = next(islice(game, steps, None))
    return time.perf_counter() - start, last


def row(size, steps):
    """Return one row of the table, from each engine's best round."""
    ours, theirs = [], []
    for _ in range(ROUNDS):  # Taking turns puts a slow spell of the machine on both engines.
        seconds, generation = timed(life.generations, size, steps)
        ours.append(seconds)
        seconds, expected = timed(reference.generations, size, steps)
        theirs.append(seconds)
        if reference.live_cells(life.render(generation, size)) != expected:
            sys.exit(f"the engine and the reference disagree at side {size}")
    each, ratio = min(ours) / steps, min(theirs) / min(ours)
    return f"{size:4} {steps:12} {each:13.6f} {1 / each:14.1f} {ratio:6.1f}x"


def main():
    print("side  generations  s/generation  generations/s   ratio", flush=True)
    for size, steps in STEPS_BY_SIDE.items():
        print(row(size, steps), flush=True)


if __name__ == "__main__":
    for name in ("SIGINT", "SIGPIPE"):  # Ctrl-C and `| head` end it without a traceback.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_DFL)
    main()
