"""What Python does when a program ends, without freeing anything.

Freeing takes time, and a long chain of objects would overflow the browser's stack.
"""

import atexit
import gc
import sys
import types
from _io import _IOBase
from contextlib import suppress


def flush_streams():
    for name in ("stdout", "stderr", "__stdout__", "__stderr__"):
        with suppress(Exception):
            getattr(sys, name).flush()


def call_on_each(objects, kinds, method):
    for each in objects if kinds else []:
        if type(each) in kinds:
            with suppress(Exception):
                getattr(each, method)()


def end():
    atexit._run_exitfuncs()
    flush_streams()
    # These are the program's own, since the harness has frozen all that came before.
    objects = gc.get_objects()
    kinds = set(map(type, objects))
    finalised = {kind for kind in kinds if isinstance(getattr(kind, "__del__", None), types.FunctionType)}
    call_on_each(objects, finalised, "__del__")
    call_on_each(objects, {kind for kind in kinds if issubclass(kind, _IOBase)}, "flush")
    flush_streams()
