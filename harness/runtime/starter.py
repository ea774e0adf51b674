"""A warm starter for Python: `starter.py MAIN ARGUMENT...` runs MAIN in a fork of itself for each case.

None of the submission's code runs before the fork. Only the standard modules that it names are loaded early.
"""

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

REQUESTS = 3
REPORTS = 4
# Slow to load, and with no effect when they are.
PRELOADED = {
    "collections", "copy", "dataclasses", "enum", "functools", "itertools", "json", "math", "operator",
    "pathlib", "queue", "re", "string", "struct", "typing", "argparse", "traceback",
}


def preload(code: CodeType, folder: str) -> None:
    for name in PRELOADED.intersection(code.co_names):
        if not os.path.exists(f"{folder}/{name}.py") and not os.path.exists(f"{folder}/{name}"):
            __import__(name)


def exit_status(code: CodeType) -> int:
    """Runs the program as the interpreter would."""
    try:
        exec(code, sys.modules["__main__"].__dict__)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 255
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        return 1
    return 0


def run_case(code: CodeType) -> None:
    os.close(REQUESTS)
    os.close(REPORTS)
    status = exit_status(code)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            if stream is not None:
                stream.flush()
        except (OSError, ValueError, AttributeError):
            pass
    os._exit(status)


def has_leftovers() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def serve() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    preload(code, os.path.dirname(path))
    sys.path[0] = os.path.dirname(path)
    # This module's functions need its globals, which live only as long as somebody holds it.
    sys.modules["gabarito_starter"] = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    sys.modules["__main__"].__file__ = path
    # A collection in a case would otherwise touch, and so copy, every page of the starter.
    gc.freeze()
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            run_case(code)
        _, status, used = os.wait4(child, 0)
        cpu_us = (used.ru_utime + used.ru_stime) * 1e6
        os.write(REPORTS, b"%d %d %d %d\n" % (status, cpu_us, used.ru_maxrss, has_leftovers()))


serve()
