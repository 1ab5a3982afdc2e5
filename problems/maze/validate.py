#!/usr/bin/env python3
# Exits with 42 if the input keeps every promise of the statement, byte for byte.
import re
import sys


def require(holds, expected):
    if not holds:
        sys.exit("expected " + expected)


text = sys.stdin.buffer.read().decode("latin-1")
require(text.endswith("\n"), "a line end after the last row")
size, *rows = text[:-1].split("\n")
require(re.fullmatch("[1-9][0-9]?", size) and 3 <= int(size) <= 25, "a size from 3 to 25")
n = int(size)
require(len(rows) == n, f"{n} rows")
for line, row in enumerate(rows, 2):
    require(len(row) == 3 * n, f"{n} cells on line {line}")
    require(re.fullmatch(r"(###|\.\.\.|BBB|[MO][1-3][1-3])+", row), f"only cells on line {line}")
    require(row[:3] == row[-3:] == "###", f"a wall at each end of line {line}")
require(rows[0] == rows[-1] == "###" * n, "only walls in the first and last rows")
require(text.count("BBB") == 1, "exactly one start")
sys.exit(42)
