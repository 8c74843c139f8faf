"""Conway's Game of Life. A live cell is drawn as a digit: the count of its live neighbours.
Press Enter to step, or hold it to animate. To quit, type anything and press Enter."""

import argparse
import os
import random
import sys
from collections.abc import Iterator, Sequence

__all__ = ["generations", "main", "render"]

# An entry is a cell's state plus its count of live neighbours, so one look decides its fate.
# The idea is from Michael Abrash, Graphics Programming Black Book, chapter 17.
DEAD, ALIVE, HIDDEN = 0, 10, 20
BIRTH, SURVIVAL = DEAD + 3, (ALIVE + 2, ALIVE + 3)  # Conway's rules.
LIVES_NEXT = [entry == BIRTH or entry in SURVIVAL for entry in range(HIDDEN + 9)]
SYMBOLS = " " * ALIVE + "012345678"
HOME, ERASE_RIGHT, ERASE_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"
Grid = list[int]


def generations(cells: Sequence[object], size: int, dead_border: bool = False) -> Iterator[Grid]:
    """Yield generation 0, 1, 2... of size * size cells, given in row order, true for alive."""
    if size < 0 or len(cells) != size * size:
        raise ValueError(f"{len(cells)} cells do not make a square of side {size}")
    width = size + 1 if dead_border else size  # A hidden column keeps the left and right apart.
    offsets = (-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1)
    # Hidden entries never live. A tail of them spares bounds checks: negative indices reach it too.
    empty = ([DEAD] * size + [HIDDEN] * (width - size)) * size + [HIDDEN] * (width + 1)
    # The starting cells enter as births, so the one loop counts their neighbours as well.
    births = (BIRTH if alive else DEAD for alive in cells)
    grid = [next(births) if entry == DEAD else HIDDEN for entry in empty]
    while True:
        previous, grid = grid, empty.copy()
        for index, entry in enumerate(previous):
            if LIVES_NEXT[entry]:
                grid[index] += ALIVE
                for offset in offsets:  # Most cells are dead, so pushing counts beats summing them.
                    grid[index + offset] += 1
        yield grid


def render(generation: Grid, size: int) -> str:
    """Return a generation as rows of text, without a final newline."""
    width = len(generation) // (size + 1)  # The tail is one more row and one more entry.
    rows = (generation[row * width : row * width + size] for row in range(size))
    return "\n".join(" ".join([SYMBOLS[entry] for entry in row]) for row in rows)


def screen(frame: str, number: int) -> str:
    """Return what draws a frame and its status line over the last, cut to fit the terminal."""
    columns, lines = os.get_terminal_size(1)
    columns, lines = columns or 80, lines or 24
    # Two lines stay free, for the status and for Enter's echo.
    rows = [row[:columns] for row in frame.split("\n")[: max(lines - 2, 0)]]
    status = f"generation {number}, {len(frame.split())} alive. Enter: step, q Enter: quit "
    status = status if "\n".join(rows) == frame else f"cropped, {status}"
    into_scrollback = f"\x1b[{lines};1H" + "\n" * lines if number == 0 else ""
    # After a row of the full width, an erase would take its last cell.
    body = "".join(row + (ERASE_RIGHT if len(row) < columns else "") + "\n" for row in rows)
    return into_scrollback + HOME + body + status[: columns - 1] + ERASE_BELOW


def write(text: str) -> None:
    """Write to stdout with no buffer, so that nothing is left to hang or fail at exit."""
    unwritten = text.encode()
    while unwritten:
        unwritten = unwritten[os.write(1, unwritten) :]


def play(game: Iterator[Grid], size: int) -> None:
    """Show a generation at launch and one more for each empty line of input."""
    has_escapes = os.name != "nt" or "WT_SESSION" in os.environ
    redraw = os.isatty(1) and has_escapes and os.environ.get("TERM") != "dumb"
    for number, generation in enumerate(game):
        frame = render(generation, size)
        write(screen(frame, number) if redraw else frame + "\n\n")
        line = sys.stdin.buffer.readline(2) if sys.stdin else b""  # A line may never end.
        if line not in (b"\n", b"\r\n"):
            break
    if redraw or (os.isatty(1) and line and not line.endswith(b"\n")):
        write("\n")  # The shell's prompt must not follow the status or half a typed line.


def parse_options() -> argparse.Namespace:
    """Return the command line's options, or exit with a message that names the bad one."""
    parser = argparse.ArgumentParser(description=__doc__)
    # argparse would hide a failed write of the help, or leave it to fail at exit.
    parser.print_help = lambda *_: write(parser.format_help())  # type: ignore[method-assign]
    add = parser.add_argument
    add("--size", type=int, default=10, help="side of the grid: 3 to 1000, default %(default)s")
    add("--fill", type=float, default=4 / 9, help="share alive: 0 to 1, default %(default)s")
    add("--seed", type=int, help="any integer, to repeat a run; by default each run is new")
    add("--dead-border", action="store_true", help="four dead edges; by default the sides wrap")
    options = parser.parse_args()
    if not 3 <= options.size <= 1000:
        parser.error(f"argument --size: must be from 3 to 1000, not {options.size}")
    if not 0 <= options.fill <= 1:
        parser.error(f"argument --fill: must be from 0 to 1, not {options.fill}")
    return options


def main() -> None:
    """Play the game that the command line asks for."""
    try:
        try:
            options = parse_options()
            chance = random.Random(options.seed)
            cells = [chance.random() >= 1 - options.fill for _ in range(options.size**2)]
            play(generations(cells, options.size, options.dead_border), options.size)
        except OSError as error:
            sys.exit(1 if isinstance(error, BrokenPipeError) else f"life: {error.strerror}")
    except KeyboardInterrupt:  # Outermost: in a pipeline, Ctrl-C also breaks the pipe.
        write("\n" if os.isatty(1) else "")
        sys.exit(130)


if __name__ == "__main__":
    main()
