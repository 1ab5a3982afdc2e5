"""Runs a student's program as `python main.py` would. Memory is put back after each call."""

import atexit
import builtins
import importlib.util
import io
import json
import linecache
import os
import random
import signal
import sys
import threading
import time
import traceback
import types
import weakref

from recorder import Recorder

# Imported once here, so that no run pays for them.
import array, bisect, collections, copy, dataclasses, functools, heapq, itertools
import math, queue, re, string, typing

NAME = "main.py"
# Deeper than any right answer goes, and shallow enough to be met before the memory limit.
DEEPEST = 100_000

kept = []
recorder = None
open_files = weakref.WeakSet()
real_open = open
real_set_limit = sys.setrecursionlimit


def open_and_remember(*arguments, **options):
    file = real_open(*arguments, **options)
    open_files.add(file)
    return file


def run_thread_now(thread):
    """There are no threads here. Contest programs start one only for its larger stack."""
    thread._started.set()
    try:
        thread.run()
    except SystemExit:
        pass


def cache_in_python():
    """Recursion through the cache that is written in C would fill the browser's stack in 400 calls."""
    in_c, sys.modules["_functools"] = sys.modules["_functools"], None
    plain = importlib.util.module_from_spec(importlib.util.find_spec("functools"))
    plain.__spec__.loader.exec_module(plain)
    sys.modules["_functools"] = in_c
    functools._lru_cache_wrapper = plain._lru_cache_wrapper


def add_resource_module():
    """Contest programs raise their stack's limit with it. Here the limits are fixed."""
    resource = sys.modules["resource"] = types.ModuleType("resource")
    names = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS".split()
    vars(resource).update({f"RLIMIT_{name}": number for number, name in enumerate(names)})
    resource.RLIM_INFINITY = -1
    resource.RUSAGE_SELF = 0
    resource.error = OSError
    resource.getrlimit = lambda kind: (-1, -1)
    resource.setrlimit = lambda kind, limits: None
    resource.getrusage = lambda who: types.SimpleNamespace(ru_utime=time.process_time(), ru_stime=0.0, ru_maxrss=0)


def stop_at_time_limit(*_):
    if recorder:
        recorder.cut = True
        recorder.save()
    flush_everything()
    os._exit(1)


def prepare():
    add_resource_module()
    cache_in_python()
    builtins.open = io.open = open_and_remember
    sys.setrecursionlimit = lambda limit: real_set_limit(min(limit, DEEPEST))
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = run_thread_now
    threading.Thread.join = lambda thread, timeout=None: None
    # The worker signals when time is up. An exception could be caught by the program.
    signal.signal(signal.SIGINT, stop_at_time_limit)
    sys.argv = [NAME]
    real_set_limit(1000)


def report(kind, text, line=None):
    problem = {"kind": kind, "text": text} | ({"line": line} if line else {})
    with real_open("/judge/problem", "w", encoding="utf-8") as file:
        file.write(json.dumps(problem))


def report_exception(error):
    if isinstance(error, ModuleNotFoundError):
        # Pyodide adds advice on installing it, which cannot be followed here.
        error = ModuleNotFoundError(f"No module named {error.name!r}").with_traceback(error.__traceback__)
    places = [
        (NAME, line, frame.f_code.co_name, None)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == NAME
    ]
    frames = traceback.StackSummary.from_list(places[-50:]).format()
    text = "".join(["Traceback (most recent call last):\n", *frames, *traceback.format_exception_only(error)])
    kinds = {RecursionError: "recursion", MemoryError: "memory", ModuleNotFoundError: "no-module"}
    report(kinds.get(type(error), "exception"), text[-10_000:], places[-1][1] if places else None)


def compile_source():
    with real_open("/judge/source", encoding="utf-8-sig") as file:
        source = file.read()
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    return compile(source, NAME, "exec")


def check():
    try:
        compile_source()
    except Exception as error:
        report("compile", "".join(traceback.format_exception_only(error)), getattr(error, "lineno", None))


def flush_everything():
    for file in [sys.stdout, sys.stderr, *open_files]:
        try:
            file.flush()
        except Exception:
            pass


def unbuffered(descriptor):
    """As under `python -u`, so that a program that is stopped has shown all that it printed."""
    return io.TextIOWrapper(io.FileIO(descriptor, "w", closefd=False), "utf-8", write_through=True)


def run():
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = unbuffered(1)
    sys.stderr = sys.__stderr__ = unbuffered(2)
    random.seed(time.time_ns())
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = NAME
    # Room to describe a MemoryError in.
    reserve = bytes(300_000)
    try:
        code = compile_source()
        sys.settrace(recorder and recorder.on_call)
        try:
            exec(code, main.__dict__)
        finally:
            sys.settrace(None)
    except SystemExit as stop:
        if stop.code not in (None, 0):
            report("exit", f"SystemExit: {stop.code}")
    except BaseException as error:
        del reserve
        report_exception(error)
        if recorder:
            recorder.note_error(error)
        # Freeing a long traceback would overflow the browser's stack.
        kept.append(error)
    atexit._run_exitfuncs()
    flush_everything()


def record(goes_on, line, after):
    global recorder
    recorder = Recorder(NAME, goes_on, line, after)
    run()
    recorder.save()


atexit._clear()
prepare()
