"""Finds the wrong mutants that a suite accepts. Reads and writes JSON, for mutants.test.ts."""

import ast
import json
import sys
from dataclasses import dataclass

from budget import count_steps_in, run
from mutations import mutations_of

# A program that needs more on a quick test counts as endless. No model needs a thirtieth of it.
MOST_STEPS = 10_000_000
# An input of the pool on which the model needs more is left out, as it would make a slow test.
MOST_POOL_STEPS = 300_000
# Most mutants end within this many times the model's steps, so the full budget is tried last.
FIRST_SLACK = 3
# A mutant that is only slower would take minutes over the pool, so just so many inputs get the full budget.
MOST_POOL_RETRIES = 3


@dataclass(eq=False)
class Case:
    input: str
    lines: list
    steps: int
    kills: int = 1


def lines_of(output):
    """As the judge compares them: white space at the end of a line or of the output does not count."""
    return None if output is None else [line.rstrip() for line in output.rstrip().split("\n")]


def cases_for(model, tests, budget):
    for test in tests:
        ran = run(model, test["input"], budget)
        if not ran.out_of_steps:
            assert lines_of(ran.output) == lines_of(test["output"]), f"the model is wrong on {test['input']}"
            yield Case(test["input"], lines_of(test["output"]), ran.steps)


def fails(code, case):
    return lines_of(run(code, case.input, MOST_STEPS).output) != case.lines


def first_failure(code, cases, most_retries=None):
    unfinished = []
    for case in cases:
        ran = run(code, case.input, FIRST_SLACK * (case.steps + 100))
        if ran.out_of_steps:
            unfinished.append(case)
        elif lines_of(ran.output) != case.lines:
            return case
    unfinished.sort(key=lambda case: case.steps)
    return next((case for case in unfinished[:most_retries] if fails(code, case)), None)


def compiled(tree):
    return compile(tree, "mutant", "exec")


def program_of(source):
    return compiled(count_steps_in(ast.parse(source)))


def mutants_of(source, slips):
    tree = ast.parse(source)
    # Listed first, so that the counting itself is never changed.
    mutations = mutations_of(tree)
    count_steps_in(tree)
    for mutation in mutations:
        with mutation.applied():
            code = compiled(tree)
        yield mutation.name, code
    for slip in slips:
        yield slip["name"], program_of(slip["code"])


def tests_to_add(survivors):
    """A greedy cover of the survivors, by the smallest inputs that show them."""
    candidates = sorted(dict.fromkeys(case for _, _, case in survivors), key=lambda case: len(case.input))
    killed_by = {case: {name for name, code, _ in survivors if fails(code, case)} for case in candidates}
    alive = {name for name, _, _ in survivors}
    while alive:
        best = max(candidates, key=lambda case: len(killed_by[case] & alive))
        yield {"input": best.input, "kills": sorted(killed_by[best] & alive)}
        alive -= killed_by[best]


def examine(code, slips, tests, pool):
    model = program_of(code)
    suite = list(cases_for(model, tests, MOST_STEPS))
    assert len(suite) == len(tests), "the model runs out of steps on a test"
    others = list(cases_for(model, pool, MOST_POOL_STEPS))
    mutants, killed, survivors = 0, 0, []
    for name, mutant in mutants_of(code, slips):
        mutants += 1
        suite.sort(key=lambda case: case.steps / case.kills)
        if case := first_failure(mutant, suite):
            case.kills += 1
            killed += 1
        elif case := first_failure(mutant, others, MOST_POOL_RETRIES):
            survivors.append((name, mutant, case))
    return {
        "mutants": mutants,
        "killed": killed,
        "poolSize": len(others),
        "survivors": [{"mutant": name, "input": case.input} for name, _, case in survivors],
        "testsToAdd": list(tests_to_add(survivors)),
    }


json.dump(examine(**json.load(sys.stdin)), sys.stdout)
