"""A warm starter for Python: `starter.py MAIN ARGUMENT...` runs MAIN once for each case.

starter.so, which is made of warm/, gives each case the interpreter as it was before any of the submission's
code ran. Only the well-known libraries that it names are loaded early.
"""

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

# Slow to load, and with no effect when they are, but for a seed.
PRELOADED = {
    "argparse", "ast", "bisect", "calendar", "collections", "copy", "csv", "dataclasses", "datetime",
    "decimal", "enum", "fractions", "functools", "heapq", "itertools", "json", "locale", "math", "operator",
    "pathlib", "pprint", "queue", "random", "re", "statistics", "string", "struct", "textwrap", "traceback",
    "typing", "unicodedata", "networkx", "numpy", "pandas", "scipy", "sympy",
}


def gather_names(code: CodeType, folder: str, names: set[str]) -> None:
    """Those in its functions too, and in the modules beside it that it names."""
    new = set(code.co_names) - names
    names |= new
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    for path in (f"{folder}/{name}.py" for name in sorted(new)):
        try:
            with open(path, "rb") as source:
                inner.append(compile(source.read(), path, "exec"))
        except (OSError, SyntaxError, ValueError):
            pass
    for part in inner:
        gather_names(part, folder, names)


def preload(names: set[str], folder: str) -> None:
    own = {entry.removesuffix(".py") for entry in os.listdir(folder)}
    known = set(sys.modules)
    for name in sorted(names):
        if name.partition(".")[0] in PRELOADED - own:
            try:
                __import__(name)
            except ImportError:
                pass
    for name in own.intersection(sys.modules) - known:
        del sys.modules[name]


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
    folder = os.path.dirname(path)
    codes = [code]
    if traced := os.environ.get("GABARITO_TRACED"):
        with open(os.path.join(folder, traced), "rb") as source:
            codes.append(compile(source.read(), traced, "exec"))
    if os.path.exists(os.path.dirname(__file__) + "/python/gabarito_calls.py"):
        codes += __import__("gabarito_calls").compile_early(folder)
    names: set[str] = set()
    for one in codes:
        gather_names(one, folder, names)
    preload(names, folder)
    seeded = [sys.modules[name] for name in ("random", "numpy.random")
              if name in sys.modules and not names.isdisjoint({"random", "numpy.random"})]
    sys.path[0] = folder
    # This module's functions need its globals, which live only as long as somebody holds it.
    sys.modules["gabarito_starter"] = sys.modules["__main__"]
    sys.modules["__main__"] = ModuleType("__main__")
    sys.modules["__main__"].__file__ = path
    # A collection in a case would otherwise touch, and so copy, every page of the starter.
    gc.freeze()
    serve_cases()
    for module in seeded:
        module.seed()
    if arguments := os.environ.get("GABARITO_ARGUMENTS"):
        with open(arguments) as words:
            sys.argv += words.read().split("\n")[:-1]
    run_case(code, b"open(" in text)


serve()
