"""Runs a method's program, and notes each tagged line as it is reached."""

import contextlib
import io
import json
import re
import sys

# Following the others too would only be slower.
TAGGED_FUNCTIONS = ("<module>", "count_games", "search")


def run(source, text, probes):
    """`probes` has, by tag, an expression to note just before the line runs.

    A set is noted as its size at the end of the run.
    """
    tags = [re.findall(r"@([a-z-]+)", line) for line in source.split("\n")]
    probes = {tag: compile(code, tag, "eval") for tag, code in json.loads(probes).items()}
    scope, notes = {}, []

    def enter(frame, event, arg):
        if frame.f_code.co_name not in TAGGED_FUNCTIONS or frame.f_code.co_filename != "method":
            return None
        previous = None

        def on_line(frame, event, arg):
            nonlocal previous
            # A comprehension comes back to its line for each item.
            if event == "line" and frame.f_lineno != previous:
                previous = frame.f_lineno
                if here := tags[previous - 1]:
                    probe = probes.get(here[0])
                    notes.append((here, probe and eval(probe, scope | dict(frame.f_locals))))
            return on_line

        return on_line

    sys.stdin = io.StringIO(text)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        sys.settrace(enter)
        try:
            exec(compile(source, "method", "exec"), scope)
        finally:
            sys.settrace(None)
    return json.dumps({"output": output.getvalue(), "notes": notes}, default=len)
