"""Notes each line that a student's program runs, with its variables, as notes.ts describes."""

import ast
from inspect import CO_GENERATOR, CO_OPTIMIZED
from json import dumps
from os import _exit, stat, write
from sys import _getframe, monitoring
from traceback import walk_stack, walk_tb
from types import CodeType

from values import Objects

MOST_STEPS = 5000
MOST_CALLERS = 30
# Values looked at, in all the steps together. A program with much data gets fewer steps for it.
MOST_WORK = 450_000

TOOL = monitoring.DEBUGGER_ID
EVENTS = monitoring.events
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)


def codes_in(code):
    yield code
    for constant in code.co_consts:
        if type(constant) is CodeType:
            yield from codes_in(constant)


def is_followed(code):
    """A lambda, a generator expression or a class's body counts as a part of its line."""
    is_function = code.co_flags & CO_OPTIMIZED and not code.co_name.startswith(("<", "__annotate__"))
    return is_function or code.co_name == "<module>"


class Recorder:
    def __init__(self, source, code, descriptor, toError=False, after=None, line=None, calls=None):
        """It writes to the file `descriptor`. The options are the `RecordOptions` of types.ts."""
        self.descriptor = descriptor
        self.goes_on = toError
        self.start = (after, line, calls)
        self.state = "waiting"
        self.codes = {id(each): each for each in codes_in(code) if is_followed(each)}
        nodes = list(ast.walk(ast.parse(source)))
        loops = [node for node in nodes if isinstance(node, (ast.For, ast.While))]
        self.one_line_loops = {loop.lineno for loop in loops if loop.body[-1].end_lineno == loop.lineno}
        self.comprehensions = [node for node in nodes if isinstance(node, COMPREHENSIONS)]
        self.turns = set()
        self.objects = Objects()
        self.depth = 0
        self.lines = 0
        self.steps = 0

    def watch(self):
        monitoring.use_tool_id(TOOL, "stepper")
        for event, callback in {
            EVENTS.PY_START: self.on_enter,
            EVENTS.PY_RESUME: self.on_enter,
            EVENTS.PY_THROW: self.on_enter,
            EVENTS.LINE: self.on_line,
            EVENTS.JUMP: self.on_jump,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_yield,
            EVENTS.PY_UNWIND: self.on_unwind,
        }.items():
            monitoring.register_callback(TOOL, event, callback)
        # These two can only be had for all code.
        monitoring.set_events(TOOL, EVENTS.PY_THROW | EVENTS.PY_UNWIND)
        calls = EVENTS.PY_START | EVENTS.PY_RESUME | EVENTS.PY_RETURN | EVENTS.PY_YIELD
        for code in self.codes.values():
            monitoring.set_local_events(TOOL, code, calls | EVENTS.LINE | EVENTS.JUMP)
        lines = {line for code in self.codes.values() for *_, line in code.co_lines() if line}
        self.write({"runnable": sorted(lines)})

    def unwatch(self):
        monitoring.free_tool_id(TOOL)

    def on_enter(self, code, *_):
        self.depth += id(code) in self.codes

    def on_line(self, _code, line):
        # An empty program has a line 0.
        if line:
            self.reach(_getframe(1), line)

    def on_jump(self, code, offset, target):
        """Python tells of a line only when the line changes, so a loop on one line is seen by its jumps."""
        if (id(code), offset) not in self.turns:
            if target > offset or not self.is_turn(*list(code.co_positions())[target // 2]):
                return monitoring.DISABLE
            self.turns.add((id(code), offset))
        frame = _getframe(1)
        return self.reach(frame, frame.f_lineno)

    def is_turn(self, line, _end_line, column, end_column):
        return line in self.one_line_loops and not any(
            node.lineno == line and node.col_offset < column and end_column < node.end_col_offset
            for node in self.comprehensions
        )

    def on_return(self, code, _offset, value):
        # What a generator returns is of no use to its loop.
        results = () if code.co_flags & CO_GENERATOR or self.depth == 1 else (value,)
        self.leave(_getframe(1), "end" if self.depth == 1 else "return", *results)

    def on_yield(self, _code, _offset, value):
        self.leave(_getframe(1), "yield", value)

    def on_unwind(self, code, _offset, error):
        if id(code) not in self.codes:
            return
        # `note_end` tells of what ends the program.
        if self.depth == 1 or isinstance(error, (SystemExit, GeneratorExit)):
            self.depth -= 1
        else:
            self.leave(_getframe(1), "raise", type(error).__name__)

    def leave(self, frame, event, *results):
        self.begin_if_due(frame, self.lines + 1, None)
        self.step(frame, event, results)
        self.depth -= 1

    def reach(self, frame, line):
        self.lines += 1
        self.begin_if_due(frame, self.lines, line)
        self.step(frame, "line")

    def begin_if_due(self, frame, count, line):
        """`count` is that of the next line to run. Without a line, it is at the end of a call."""
        if self.state != "waiting" or not self.lines:
            return
        after, awaited, calls = self.start
        if count > (after or 0) and awaited in (None, line) and (calls is None or self.depth - 1 <= calls):
            self.state = "noting"
            for depth, place in enumerate(self.followed(list(walk_stack(frame))[:0:-1]), 1):
                self.note(*place, "caller", depth, depth - 1)

    def step(self, frame, event, results=()):
        if self.state != "noting":
            return
        self.steps += 1
        if self.steps <= MOST_STEPS and self.objects.work < MOST_WORK:
            return self.note(frame, frame.f_lineno, event, self.depth, self.depth - 1, results)
        # This line is the first of those that are left out.
        self.stop({"cut": self.lines - (event == "line")})

    def stop(self, entry):
        self.state = "stopped"
        self.unwatch()
        self.write(entry)
        if not self.goes_on:
            _exit(0)

    def followed(self, places):
        return [place for place in places if id(place[0].f_code) in self.codes]

    def note_end(self, error):
        """The last step of a program that an exception has ended, also if its steps were cut long before."""
        places = self.followed(walk_tb(error.__traceback__))
        is_exit = isinstance(error, SystemExit) and error.code in (None, 0)
        if self.state == "waiting" or (is_exit and self.state != "noting"):
            return
        numbered = list(enumerate(places))
        kept = numbered[:1] + numbered[1:][-MOST_CALLERS:]
        for depth, (calls, place) in enumerate(kept, 1):
            event = "caller" if depth < len(kept) else "exit" if is_exit else "error"
            self.note(*place, event, depth, calls)

    def note(self, frame, line, event, depth, calls, results=()):
        objects = self.objects
        note = {"event": event, "line": line, "name": frame.f_code.co_name, "depth": depth, "calls": calls}
        try:
            note["globals"] = objects.variables(frame.f_globals)
            note["locals"] = objects.variables(frame.f_locals) if calls else {}
            for result in results:
                note["result"] = objects.encode(result)
            self.write(note | {"objects": objects.changes(), "printed": stat("/judge/output").st_size})
        except RecursionError:
            # The program is about to meet the same limit.
            raise
        except Exception as error:
            # The program must not be given an error that is not its own.
            self.stop({"fault": type(error).__name__})

    def write(self, entry):
        write(self.descriptor, f"{dumps(entry)}\n".encode())
