"""Runs the program that GABARITO_TRACED names, and prints a word for each step that it took between lines."""

import os
import sys
from types import FrameType
from typing import Any

HERE = os.path.dirname(os.path.abspath(__file__))
# A long loop shows nothing new, and tracing it is slow.
MOST_LINES = 20000

steps: set[tuple[int, int]] = set()
before = 0
lines = 0


def trace(frame: FrameType, event: str, _argument: Any) -> Any:
    global before, lines
    path = frame.f_code.co_filename
    if not path.startswith(HERE) or ".gabarito/" in path or lines > MOST_LINES:
        return None
    if event == "line":
        lines += 1
        steps.add((before, frame.f_lineno))
        before = frame.f_lineno
        if lines > MOST_LINES:
            sys.settrace(None)
    return trace


def main() -> None:
    path = os.path.join(HERE, os.environ["GABARITO_TRACED"])
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    sys.settrace(trace)
    try:
        exec(code, {"__name__": "__main__", "__file__": path})
    finally:
        sys.settrace(None)
        print("\ngabarito-branches:", *(f"{one}-{other}" for one, other in sorted(steps)))


main()
