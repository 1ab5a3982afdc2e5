"""Stands in for what contest programs use, and a browser's Python lacks or cannot bear."""

import functools
import importlib.util
import sys
import threading
import time
import types

# Deeper than any right answer goes, and shallow enough to be met before the memory limit.
DEEPEST = 100_000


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
    resource.getrusage = lambda who: types.SimpleNamespace(
        ru_utime=time.process_time(), ru_stime=0.0, ru_maxrss=0
    )


def install():
    add_resource_module()
    cache_in_python()
    set_limit = sys.setrecursionlimit
    set_limit(1000)
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, DEEPEST))
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = run_thread_now
    threading.Thread.join = lambda thread, timeout=None: None
