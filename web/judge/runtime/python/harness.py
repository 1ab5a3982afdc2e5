"""Runs a student's program as `python main.py` would. Memory and files are put back after each call."""

import atexit
import builtins
import gc
import importlib.machinery
import io
import marshal
import os
import random
import signal
import sys
import time
import traceback
import types
import warnings
# By name, since a program may replace what is in a module.
from json import dumps, loads

import ending
import stand_ins
from recorder import Recorder

# Imported once here, so that no run pays for them.
import array, bisect, collections, copy, dataclasses, functools, heapq, itertools
import math, queue, re, string, typing

NAME = "main.py"
PATH = os.path.abspath(NAME)
RECORDER_DEPTH = 60

kept = []
# Open from the start, since a program may delete any path.
reports = open("/judge/report", "wb", 0)
# Room to describe a MemoryError in.
reserve = bytearray(300_000)


def report(**fields):
    reports.write(dumps(fields).encode())


def problem(kind, text, line=None):
    return {"kind": kind, "text": text.replace(PATH, NAME)} | ({"line": line} if line else {})


def problem_of(error):
    if isinstance(error, ModuleNotFoundError):
        # Pyodide adds advice on installing it, which cannot be followed here.
        error = ModuleNotFoundError(f"No module named {error.name!r}").with_traceback(error.__traceback__)
    places = [
        (PATH, line, frame.f_code.co_name, None)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == PATH
    ]
    frames = traceback.StackSummary.from_list(places[-50:]).format()
    text = "".join(["Traceback (most recent call last):\n", *frames, *traceback.format_exception_only(error)])
    kinds = {RecursionError: "recursion", MemoryError: "memory", ModuleNotFoundError: "no-module"}
    return problem(kinds.get(type(error), "exception"), text[-10_000:], places[-1][1] if places else None)


def warning_of(caught):
    text = warnings.formatwarning(caught.message, caught.category, PATH, caught.lineno)
    return {"line": caught.lineno, "text": text.replace(PATH, NAME).rstrip()}


def check():
    with open(PATH, encoding="utf-8-sig") as file:
        source = file.read()
    try:
        with warnings.catch_warnings(record=True, action="always", category=SyntaxWarning) as caught:
            code = compile(source, PATH, "exec")
    except Exception as error:
        text = "".join(traceback.format_exception_only(error))
        return report(problem=problem("compile", text, getattr(error, "lineno", None)))
    with open("/judge/code", "wb") as file:
        marshal.dump(code, file)
    report(warnings=[warning_of(each) for each in caught])


def compiled():
    with open("/judge/code", "rb", 0) as file:
        return marshal.loads(file.read())


def run(code=None, recorder=None):
    global reserve
    random.seed(time.time_ns())
    try:
        try:
            exec(code or compiled(), vars(sys.modules["__main__"]))
        finally:
            if recorder:
                recorder.unwatch()
    except BaseException as error:
        reserve = None
        if not isinstance(error, SystemExit):
            report(problem=problem_of(error))
        elif error.code not in (None, 0):
            report(problem=problem("exit", f"SystemExit: {error.code}"))
        if recorder:
            recorder.note_end(error)
        # Freeing a long traceback would overflow the browser's stack.
        kept.append(error)
    try:
        ending.end()
    except MemoryError:
        # The list of a program's objects needs room that the program itself did not.
        pass


def record(options):
    code = compiled()
    with open(PATH, encoding="utf-8-sig") as file, warnings.catch_warnings(action="ignore"):
        recorder = Recorder(file.read(), code, os.open("/judge/steps", os.O_WRONLY), **loads(options))
    # The recorder's own calls must not use up the depth that the program may have.
    sys.setrecursionlimit(sys.getrecursionlimit() + RECORDER_DEPTH)
    recorder.watch()
    run(code, recorder)


def stop_at_time_limit(*_):
    ending.flush_streams()
    os._exit(1)


def unbuffered(descriptor, errors):
    """As under `python -u`, so that a program that is stopped has shown all that it printed."""
    stream = io.TextIOWrapper(io.FileIO(descriptor, "w", closefd=False), "utf-8", errors, write_through=True)
    stream.mode = "w"
    return stream


def make_main():
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = PATH
    main.__cached__ = None
    main.__builtins__ = builtins
    main.__loader__ = importlib.machinery.SourceFileLoader("__main__", PATH)
    sys.argv = [NAME]
    sys.path[0] = os.path.dirname(PATH)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = unbuffered(1, "strict")
    sys.stderr = sys.__stderr__ = unbuffered(2, "backslashreplace")


def rehearse_error():
    """Describing an error imports modules, which is slow, and impossible once a program has deleted them."""
    try:
        exec(compile("misspelt", PATH, "exec"), {})
    except NameError as error:
        problem_of(error)


def prepare():
    stand_ins.install()
    rehearse_error()
    make_main()
    # The worker signals when time is up. An exception could be caught by the program.
    signal.signal(signal.SIGINT, stop_at_time_limit)
    atexit._clear()
    gc.freeze()


prepare()
