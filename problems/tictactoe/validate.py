#!/usr/bin/env python3
# Exits with 42 for a lawful input. The statement asks about malformed protocols, so any one line
# of printable ASCII will do, unless a space at either end makes it depend on how it is read.
import re
import sys

if not re.fullmatch(rb"[!-~]([ -~]{0,253}[!-~])?\n", sys.stdin.buffer.read()):
    sys.exit("expected one line of 1 to 255 printable characters, with no space at either end")
sys.exit(42)
