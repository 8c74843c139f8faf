"""A model of a terminal's screen, to tell what a user would see."""

import re


class Screen:
    """Knows only the codes that the game may send, and fails on any other."""

    def __init__(self, columns, lines):
        self.columns, self.rows = columns, [""] * lines
        self.row = self.column = self.wraps = 0
        self.scrollback = []

    def feed(self, text):
        for token in re.findall(r"\x1b\[[0-9;?]*[A-Za-z]|.", text, re.DOTALL):
            if move := re.fullmatch(r"\x1b\[(?:(\d+);1)?H", token):
                self.row, self.column = min(int(move[1] or 1), len(self.rows)) - 1, 0
            elif token in ("\x1b[K", "\x1b[J"):
                self.erase(below=token == "\x1b[J")
            elif token == "\r":
                self.column = 0
            elif token == "\n":
                self.line_feed()
            else:
                self.put(token)

    def erase(self, below):
        # As in xterm, the cursor rests on the last cell of a full row.
        self.rows[self.row] = self.rows[self.row][: min(self.column, self.columns - 1)]
        if below:
            self.rows[self.row + 1 :] = [""] * (len(self.rows) - self.row - 1)

    def line_feed(self):
        if self.row < len(self.rows) - 1:
            self.row += 1
        else:
            self.scrollback.append(self.rows.pop(0))
            self.rows.append("")

    def put(self, symbol):
        if not " " <= symbol <= "~":
            raise AssertionError(f"unexpected output: {symbol!r}")
        if self.column == self.columns:
            self.wraps, self.column = self.wraps + 1, 0
            self.line_feed()
        text = self.rows[self.row].ljust(self.column)
        self.rows[self.row] = text[: self.column] + symbol + text[self.column + 1 :]
        self.column += 1
