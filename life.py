"""Conway's Game of Life. A live cell shows its count of live neighbours.
Press Enter to step, hold it to animate, or type anything and then Enter to quit."""

import argparse
import contextlib
import io
import os
import random
import shutil
import sys
from collections.abc import Iterator, Sequence

__all__ = ["generations", "main", "play", "render"]

# The counts of live neighbours at which a dead cell is born, and at which a live one survives.
BIRTH, SURVIVAL = {3}, {2, 3}
ALIVE = 10  # An entry is a cell's count of live neighbours, plus this if it lives.
SYMBOLS = " " * ALIVE + "012345678"  # SYMBOLS[entry] is drawn: blank if dead, else the count.
HOME, ERASE_RIGHT, ERASE_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"  # A terminal's escape codes.
Grid = list[int]


def add_live_cell(grid: Grid, index: int, offsets: Sequence[int]) -> None:
    """Mark a cell alive, and count it in each of its neighbours."""
    grid[index] += ALIVE
    for offset in offsets:  # Most cells are dead, so pushing counts beats summing them.
        grid[index + offset] += 1


def generations(cells: Sequence[object], size: int, dead_border: bool = False) -> Iterator[Grid]:
    """Yield generation 0, 1, 2... of cells in row order, true for alive."""
    if size < 0 or len(cells) != size * size:
        raise ValueError(f"need one flat list of {size} * {size} cells, got length {len(cells)}")
    # lives_next[entry] is whether that cell lives next: dead cells' entries, then live cells'.
    lives_next = [count in counts for counts in (BIRTH, SURVIVAL) for count in range(ALIVE)]
    width = size + 1 if dead_border else size  # A spare column keeps the sides apart.
    offsets = (-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1)
    visible = [row * width + column for row in range(size) for column in range(size)]
    # A spare row and one more entry, at the end, take the counts that fall off the bottom.
    # Those that fall off the top land there too, as a negative index counts from the end.
    grid = [0] * ((size + 1) * width + 1)
    for index, alive in zip(visible, cells):
        if alive:
            add_live_cell(grid, index, offsets)
    while True:
        yield grid
        previous, grid = grid, [0] * len(grid)
        for index in visible:
            if lives_next[previous[index]]:
                add_live_cell(grid, index, offsets)


def render(generation: Grid, size: int) -> str:
    """Return a generation as rows of text."""
    # The list holds size + 1 rows and one more entry, and a row may have a spare column.
    lengths = [(size + 1) * width + 1 for width in (size, size + 1)]
    if size < 0 or len(generation) not in lengths:
        raise ValueError(f"not a generation of size {size}: use generations() with the same size")
    width = len(generation) // (size + 1)
    rows = [generation[row * width : row * width + size] for row in range(size)]
    return "\n".join(" ".join([SYMBOLS[entry] for entry in row]) for row in rows)


def prepare_output() -> str:
    """Set stdout up for frames, and return what to treat it as: editor, pipe or terminal."""
    if not isinstance(sys.stdout, io.TextIOWrapper):  # Editors put in a stream of their own.
        return "editor"
    sys.stdout.reconfigure(newline="\n")  # Frames are the same bytes on Windows too.
    if sys.platform == "win32":  # Its console obeys escape codes only when asked.
        from ctypes import windll

        stdout_id, obey_newlines, wrap_lines, obey_escapes = -11, 1, 2, 4  # Windows' own numbers.
        console = windll.kernel32.GetStdHandle(stdout_id)
        if not windll.kernel32.SetConsoleMode(console, obey_newlines | wrap_lines | obey_escapes):
            return "pipe"
    return "terminal" if sys.stdout.isatty() and os.getenv("TERM") != "dumb" else "pipe"


def redrawn(frame: str, status: str, number: int) -> str:
    """Return the text that draws a frame and its status over the last, cropped to the window."""
    columns, lines = shutil.get_terminal_size()  # Before Python 3.11, an unknown size can be 0.
    width = (columns or 80) - 1  # In the last column, text may wrap or be lost to ERASE_RIGHT.
    lines = lines or 24
    height = max(lines - 2, 0)  # The status and Enter need a line each.
    rows = [row[:width] for row in frame.split("\n")[:height]]
    if "\n".join(rows) != frame:
        status = "cropped, " + status
    rows.append(status[:width])
    into_scrollback = f"\x1b[{lines};1H" + "\n" * lines if number == 0 else ""
    return into_scrollback + HOME + f"{ERASE_RIGHT}\n".join(rows) + ERASE_BELOW


def frame_text(generation: Grid, size: int, number: int, output: str) -> str:
    """Return the text that shows a generation in an editor, a pipe or a terminal."""
    frame = render(generation, size)
    if output == "pipe":
        return frame + "\n\n"
    alive = sum(entry >= ALIVE for entry in generation)
    status = f"generation {number}, {alive} alive. Enter: step, q Enter: quit "
    return f"\n{frame}\n{status}" if output == "editor" else redrawn(frame, status, number)


def wait_for_enter(output: str) -> bool:
    """Wait for a line of input, and return whether it was empty."""
    try:
        # Editors answer only input(). A real stdin may send an endless line, or one that is
        # not text, so it is read as a limited number of bytes.
        if output != "editor" and isinstance(sys.stdin, io.TextIOWrapper):
            return sys.stdin.buffer.readline(10_000) in (b"\n", b"\r\n")
        return input("") in ("", "\r")  # A stand-in for input() may insist on a prompt.
    except io.UnsupportedOperation:  # A ValueError too, but a fault to report.
        raise
    except (EOFError, RuntimeError, ValueError):  # Input has ended, is missing, or is closed.
        return False


def play(game: Iterator[Grid], size: int) -> None:
    """Show a game's first generation, and one more for each press of Enter."""
    output = prepare_output()
    can_flush = hasattr(sys.stdout, "flush")  # A home-made stdout may have only write().
    # An editor's stream cannot say whether it ends up on a terminal, so ask the real stdout.
    on_terminal = os.isatty(1) if output == "editor" else sys.stdout.isatty()
    try:
        for number, generation in enumerate(game):
            print(frame_text(generation, size, number, output), end="", flush=can_flush)
            if not wait_for_enter(output):
                break
    finally:
        if on_terminal:
            print()  # The shell's prompt gets its own line.


def drop_unwritten_output() -> None:
    """Flush stdout into the null device, or Python would retry a stuck write as it exits."""
    if sys.__stdout__ and not os.isatty(1):  # Descriptor 1, the real stdout, is a pipe or a file.
        with open(os.dup(1), "wb") as original, open(os.devnull, "wb") as null:
            os.dup2(null.fileno(), 1)
            with contextlib.suppress(AttributeError, OSError):  # A replaced stdout may not flush.
                sys.stdout.flush()
            os.dup2(original.fileno(), 1)


def parse_options(arguments: "list[str] | None") -> argparse.Namespace:
    """Return the options, or exit with a message that names the bad one."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--size", type=int, default=10, help="side of the grid: 3 to 1000, default %(default)s"
    )
    parser.add_argument(
        "--fill", type=float, default=4 / 9, help="share alive: 0 to 1, default %(default).3g"
    )
    parser.add_argument("--seed", type=int, help="any integer, to repeat a run")
    parser.add_argument("--dead-border", action="store_true", help="the sides do not wrap")
    options = parser.parse_args(arguments)
    if not 3 <= options.size <= 1000:
        parser.error("argument --size: must be from 3 to 1000")
    if not 0 <= options.fill <= 1:
        parser.error("argument --fill: must be from 0 to 1")
    return options


def main(arguments: "list[str] | None" = None) -> None:
    """Play the random game that the arguments ask for; by default, the command line's."""
    try:
        options = parse_options(arguments)
        if not sys.stdout:
            sys.exit("life: Bad file descriptor")
        chance = random.Random(options.seed)
        cells = [chance.random() >= 1 - options.fill for _ in range(options.size**2)]
        try:
            play(generations(cells, options.size, options.dead_border), options.size)
        except OSError as error:
            if error.filename:  # The game opens no file, so this comes from an edit.
                raise
            drop_unwritten_output()
            message = f"life: {error.strerror or error}"
            sys.exit(1 if isinstance(error, BrokenPipeError) else message)
    except KeyboardInterrupt:  # Outermost, since in a pipeline Ctrl-C also breaks the pipe.
        drop_unwritten_output()
        sys.exit(130)


if __name__ == "__main__":
    main()
