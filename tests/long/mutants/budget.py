"""Runs a program for a limited number of steps, so that no result depends on the clock."""

import ast
import contextlib
import io
import itertools
import operator
import resource
import sys
from typing import NamedTuple

# Some mutants make ever longer strings. They get a MemoryError before they fill the machine.
MOST_BYTES = 512 << 20
resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))


class Run(NamedTuple):
    output: str | None  # None if the program did not come to its end
    steps: int
    out_of_steps: bool


def count_steps_in(tree):
    """A step is a call of a function, or a round of a loop."""

    def step(place):
        return ast.copy_location(ast.Call(ast.copy_location(ast.Name("_step", ast.Load()), place), [], []), place)

    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            node.body.insert(0, ast.copy_location(ast.Expr(step(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, step(node.iter))
    return tree


def run(code, text, budget):
    # The step after the last one raises StopIteration, which ends the program.
    steps = itertools.repeat(True, budget)
    scope = {"_step": steps.__next__}
    sys.stdin = io.StringIO(text)
    try:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, scope)
        output = printed.getvalue()
    except Exception:
        output = None
    # The program's functions and its scope refer to each other, so its memory would be freed only later.
    scope.clear()
    left = operator.length_hint(steps)
    return Run(output, budget - left, output is None and left == 0)
