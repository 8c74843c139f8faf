"""What the README shows is what the program does."""

import re
import unittest

import life
from tests.program import ROOT, captured, edited, run, script

README = (ROOT / "README.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", README, re.DOTALL)[1]


def trimmed(text):
    """Return text as the README shows it, with no blanks at the end or at the ends of rows."""
    return "\n".join(row.rstrip() for row in text.rstrip().split("\n"))


class Readme(unittest.TestCase):
    def test_glider_prints_the_frame_shown(self):
        self.assertIn(f"```text\n{trimmed(captured(exec, EXAMPLE, {}))}\n```", README)

    def test_glider_moves_when_played(self):
        watch = re.search(r"`(play\(generations.*?)`", README)[1]
        shown = trimmed(captured(exec, EXAMPLE + watch, {}, keys="\n" * 4))
        self.assertIn("\n\n    1\n      3\n  1 3 2\n\n\ngeneration 4, 5 alive.", shown)

    def test_way_to_count_live_cells(self):
        count = re.search(r"`(len\(.*?)`", README)[1]
        lines = f"size = 6\ngeneration = next(generations(glider, size))\nprint({count})"
        self.assertEqual(captured(exec, EXAMPLE + lines, {}).split("\n")[-1], "5")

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
