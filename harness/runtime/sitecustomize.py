"""Lets a recursion go as deep as the stack allows, skips sleeps and console commands, and gives C.UTF-8 to a
program that asks for a locale that is not installed.

Python imports a module of this name as it starts, so it loads nothing that is slow.
"""

import _thread
import os
import resource
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any, Callable

# The `locale` module is slow to load, and takes its functions from this one.
locales: "Any" = __import__("_locale")
installed_locale: "Callable[[int, str | None], str]" = locales.setlocale
real_system = os.system
real_sleep = time.sleep
DRESSING = ("cls", "clear", "pause", "color ", "chcp ", "title ", "mode ")
LONGEST_SKIPPED_SECONDS = 10
# More than a call takes, also one through C, as with functools.cache.
BYTES_A_CALL = 1000
PRINTED_CALLS = 1000


def any_locale(category: int, locale: "str | None" = None) -> str:
    try:
        return installed_locale(category, locale)
    except locales.Error:
        return installed_locale(category, "C.UTF-8")


def system(command: str) -> int:
    """A shell for each move of a long game would use up its time."""
    return 0 if isinstance(command, str) and command.lower().startswith(DRESSING) else real_system(command)


def sleep(seconds: float) -> None:
    """A sleep only takes time, unless something else runs meanwhile."""
    is_alone = _thread._count() == 0 and "multiprocessing" not in sys.modules
    if not (is_alone and 0 <= seconds <= LONGEST_SKIPPED_SECONDS):
        real_sleep(seconds)


def print_error(kind: "type[BaseException]", error: BaseException, trace: "TracebackType | None") -> None:
    """Python prints only the last calls, but from 3.13 it spends seconds on the rest of a deep recursion."""
    calls = []
    while trace is not None:
        calls.append(trace)
        trace = trace.tb_next
    trace = calls[-PRINTED_CALLS:][0] if calls else None
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


sys.excepthook = print_error
locales.setlocale = any_locale
os.system = system  # type: ignore[assignment]
time.sleep = sleep  # type: ignore[assignment]
stack_bytes = resource.getrlimit(resource.RLIMIT_STACK)[0]
sys.setrecursionlimit(min(max(sys.getrecursionlimit(), stack_bytes // BYTES_A_CALL), 1 << 30))
# The submission may have a module of that name.
del sys.modules["resource"]
