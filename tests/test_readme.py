"""The README's examples, run as written."""

import doctest
import re
import unittest

from tests.program import ROOT, run
from tests.terminal import playing

README = (ROOT / "README.md").read_text(encoding="utf-8")


class Readme(unittest.TestCase):
    def test_frame_is_what_a_terminal_shows(self):
        example = r"`python life.py ([^`]+)` after three steps:\n\n```text\n(.*?)\n```"
        arguments, shown = re.search(example, README, re.DOTALL).groups()
        with playing(arguments.split()) as terminal:
            for keys in (b"", b"\n", b"\n", b"\n"):
                terminal.press(keys)
        self.assertEqual("\n".join(row.rstrip() for row in terminal.screen.rows).rstrip(), shown)

    def test_python_example(self):
        example = doctest.DocTestParser().get_doctest(README, {}, "README", None, 0)
        failed, attempted = doctest.DocTestRunner(verbose=False).run(example)
        self.assertEqual(failed, 0)
        self.assertGreater(attempted, 0)

    def test_table_lists_the_options_of_the_help(self):
        listed = re.findall(r"^\| `(--[\w-]+)`", README, re.MULTILINE)
        self.assertEqual(listed, re.findall(r"^  (--[\w-]+)", run("--help")[1], re.MULTILINE))
