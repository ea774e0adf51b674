"""A warm starter for Python: `starter.py MAIN ARGUMENT...` runs MAIN once for each case.

starter.so, which is made of warm/, gives each case the interpreter as it was before any of the submission's
code ran. Only the standard modules that it names are loaded early.
"""

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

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


def run_case(code: CodeType, may_hold_files: bool) -> None:
    status = exit_status(code)
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if may_hold_files:
        # A file that was never closed is written as its last name goes.
        vars(sys.modules["__main__"]).clear()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            if stream is not None:
                stream.flush()
        except (OSError, ValueError, AttributeError):
            pass
    os._exit(status)


def load_server() -> "Callable[[], None]":
    """Leaves no module behind, since the submission may have one of the same name."""
    known = set(sys.modules)
    try:
        import ctypes
        library = ctypes.PyDLL(os.path.dirname(__file__) + "/starter.so")
    except (ImportError, OSError):
        # This case is then an ordinary run, and the next gets a new starter.
        os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
    for name in set(sys.modules) - known:
        del sys.modules[name]
    return library.gabarito_serve_cases


def serve() -> None:
    serve_cases = load_server()
    del sys.argv[0]
    path = sys.argv[0]
    with open(path, "rb") as source:
        code = compile(text := source.read(), path, "exec")
    preload(code, os.path.dirname(path))
    if traced := os.environ.get("GABARITO_TRACED"):
        with open(os.path.join(os.path.dirname(path), traced), "rb") as source:
            preload(compile(source.read(), traced, "exec"), os.path.dirname(path))
    if os.path.exists(os.path.dirname(__file__) + "/python/gabarito_calls.py"):
        for module in __import__("gabarito_calls").compile_early(os.path.dirname(path)):
            preload(module, os.path.dirname(path))
    sys.path[0] = os.path.dirname(path)
    # This module's functions need its globals, which live only as long as somebody holds it.
    sys.modules["gabarito_starter"] = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    sys.modules["__main__"].__file__ = path
    # A collection in a case would otherwise touch, and so copy, every page of the starter.
    gc.freeze()
    serve_cases()
    if arguments := os.environ.get("GABARITO_ARGUMENTS"):
        with open(arguments) as words:
            sys.argv += words.read().split("\n")[:-1]
    run_case(code, b"open(" in text)


serve()
