"""What the README shows is what the program does."""

import re
import unittest
from functools import partial
from itertools import islice

import life
from tests import reference
from tests.program import ROOT, captured, edited, run, script

README = (ROOT / "README.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", README, re.DOTALL)[1]


def trimmed(text):
    """Return text as the README shows it, with no blanks at the end or at the ends of rows."""
    return "\n".join(row.rstrip() for row in text.rstrip().split("\n"))


def quoted(start):
    """Return the README's one piece of inline code that starts this way."""
    [code] = re.findall(f"`({re.escape(start)}.*?)`", README)
    return code


class Readme(unittest.TestCase):
    def test_glider_prints_the_frame_shown(self):
        self.assertIn(f"```text\n{trimmed(captured(exec, EXAMPLE, {}))}\n```", README)

    def test_glider_moves_when_played(self):
        shown = trimmed(captured(exec, EXAMPLE + quoted("play("), {}, keys="\n" * 4))
        self.assertIn("\n\n    1\n      3\n  1 3 2\n\n\ngeneration 4, 5 alive.", shown)

    def test_glider_ends_as_a_block(self):
        shown = trimmed(captured(exec, EXAMPLE + quoted("play("), {}, keys="\n" * 15))
        self.assertIn("\n\n        3 3\n        3 3\ngeneration 15, 4 alive.", shown)

    def test_recipe_counts_looks_up_and_continues(self):
        start = reference.random_cells(6, seed=1)
        for dead_border in (False, True):
            with self.subTest(dead_border=dead_border):
                game = list(islice(life.generations(start, 6, dead_border), 4, 12))
                frame = next(islice(reference.frames(start, 6, dead_border), 4, None))
                expected = reference.live_cells(frame)
                names = {"generation": game[0], "size": 6}
                captured(exec, EXAMPLE + quoted("cells = "), names)
                self.assertEqual(eval(quoted("sum("), names), sum(expected))
                for index, alive in enumerate(expected):
                    names["row"], names["column"] = divmod(index, 6)
                    self.assertEqual(eval(quoted("cells["), names), alive)
                names["generations"] = partial(life.generations, dead_border=dead_border)
                continued = eval(quoted("generations(cells, size)"), names)
                self.assertEqual(list(islice(continued, 8)), game)

    def test_way_to_draw_live_cells_as_hashes(self):
        old, new = re.search(r"replace `(.*?)` in `SYMBOLS` with `(.*?)`", README).groups()
        shown = run("--size=3", "--fill=1", command=script(edited(old, new)))
        self.assertEqual(shown, (0, "# # #\n" * 3 + "\n", ""))

    def test_sample_screen(self):
        last = captured(life.main, ["--seed", "1"], keys="\n" * 3).split("\n")[-11:]
        self.assertIn(trimmed("\n".join(last)), README)

    def test_table_lists_every_option(self):
        flags = re.findall(r"^  (--[\w-]+)", run("--help")[1], re.MULTILINE)
        self.assertEqual(re.findall(r"^\| `(--[\w-]+)`", README, re.MULTILINE), flags)
