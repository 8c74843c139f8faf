"""Conway's Game of Life. A live cell shows its count of live neighbours.
Press Enter to step, or type anything to quit."""

import argparse
import io
import os
import random
import sys
from collections.abc import Iterator, Sequence

__all__ = ["generations", "main", "render"]

BIRTH, SURVIVAL = {3}, {2, 3}
ALIVE = 10  # An entry is a cell's count of live neighbours, plus this if it lives.
LIVES_NEXT = [entry in BIRTH or entry - ALIVE in SURVIVAL for entry in range(ALIVE + 9)]
SYMBOLS = " " * ALIVE + "012345678"
HOME, ERASE_RIGHT, ERASE_BELOW = "\x1b[H", "\x1b[K", "\x1b[J"
Grid = list[int]


def generations(cells: Sequence[object], size: int, dead_border: bool = False) -> Iterator[Grid]:
    """Yield generation 0, 1, 2... of cells in row order, true for alive."""
    if size < 0 or len(cells) != size * size:
        raise ValueError(f"{len(cells)} cells, not {size} * {size}: cells must be flat")
    width = size + 1 if dead_border else size  # A spare column keeps the sides apart.
    offsets = (-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1)
    visible = [row * width + column for row in range(size) for column in range(size)]
    grid = [0] * ((size + 1) * width + 1)  # A spare row takes counts that fall off either end.
    for index, alive in zip(visible, cells):
        grid[index] = LIVES_NEXT.index(bool(alive))  # Any entry with that fate.
    while True:
        previous, grid = grid, [0] * len(grid)
        for index in visible:
            if LIVES_NEXT[previous[index]]:
                grid[index] += ALIVE
                for offset in offsets:  # Pushing counts beats summing them (Abrash).
                    grid[index + offset] += 1
        yield grid


def render(generation: Grid, size: int) -> str:
    """Return a generation as rows of text."""
    width = len(generation) // (size + 1)
    rows = [generation[row * width : row * width + size] for row in range(size)]
    return "\n".join(" ".join([SYMBOLS[entry] for entry in row]) for row in rows)


def can_redraw() -> bool:
    if sys.platform == "win32":  # It obeys escape codes only when asked.
        from ctypes import windll

        if not windll.kernel32.SetConsoleMode(windll.kernel32.GetStdHandle(-11), 7):
            return False
    return sys.stdout.isatty() and os.getenv("TERM") != "dumb"


def redrawn(frame: str, status: str, number: int) -> str:
    columns, lines = os.get_terminal_size()
    columns, lines = columns or 80, lines or 24
    height = max(lines - 2, 0)  # The status and Enter need a line each.
    rows = [row[: columns - 1] for row in frame.split("\n")[:height]]
    if "\n".join(rows) != frame:
        status = "cropped, " + status
    rows.append(status[: columns - 1])
    into_scrollback = f"\x1b[{lines};1H" + "\n" * lines if number == 0 else ""
    return into_scrollback + HOME + f"{ERASE_RIGHT}\n".join(rows) + ERASE_BELOW


def ask_to_step(frame: str, number: int) -> bool:
    status = f"generation {number}, {len(frame.split())} alive. Enter: step, q Enter: quit "
    if not isinstance(sys.stdout, io.TextIOWrapper):  # An editor: it needs input().
        print("\n" + frame)
        return input(status) in ("", "\r")
    sys.stdout.reconfigure(newline="\n")  # LF on Windows too.
    print(redrawn(frame, status, number) if can_redraw() else frame + "\n\n", end="", flush=True)
    if hasattr(sys.stdin, "buffer"):  # A line may be endless, or not text.
        return sys.stdin.buffer.readline(10_000) in (b"\n", b"\r\n")
    return input() in ("", "\r")


def play(options: argparse.Namespace) -> None:
    if not sys.stdout:
        sys.exit("life: Bad file descriptor")
    try:
        chance = random.Random(options.seed)
        cells = [chance.random() >= 1 - options.fill for _ in range(options.size**2)]
        for number, grid in enumerate(generations(cells, options.size, options.dead_border)):
            if not ask_to_step(render(grid, options.size), number):
                break
    finally:
        if os.isatty(1):
            print()  # The shell's prompt gets its own line.


def stop(status: "int | str") -> None:
    if sys.stdout is sys.__stdout__ and not os.isatty(1):  # Exit would retry a stuck write.
        sys.stdout = os.fdopen(os.dup(1), "w")  # For later prints.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(status)


def parse_options(arguments: "list[str] | None") -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=10, help="3 to 1000, default 10")
    parser.add_argument(
        "--fill", type=float, default=4 / 9, help="share alive: 0 to 1, default four ninths"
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
    try:
        play(parse_options(arguments))
    except (EOFError, RuntimeError):  # No more input.
        pass
    except OSError as error:
        stop(1 if isinstance(error, BrokenPipeError) else f"life: {error.strerror}")
    except KeyboardInterrupt:
        stop(130)


if __name__ == "__main__":
    main()
