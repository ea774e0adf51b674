"""Runs the program that GABARITO_TRACED names, and prints a mark whenever one of its functions is entered for
the second or the third time at once."""

import os
import sys
from types import CodeType, FrameType
from typing import Any

HERE = os.path.dirname(os.path.abspath(__file__))
MOST_MARKS = 5000

active: dict[CodeType, int] = {}
marks = 0


def watch(frame: FrameType, event: str, _argument: Any) -> None:
    global marks
    code = frame.f_code
    path = code.co_filename
    if event not in ("call", "return") or not path.startswith(HERE) or ".gabarito/" in path:
        return
    active[code] = active.get(code, 0) + (1 if event == "call" else -1)
    if event == "call" and active[code] in (2, 3) and marks < MOST_MARKS:
        marks += 1
        sys.stdout.write(f"<gabarito-depth-{active[code]}>")


def main() -> None:
    path = os.path.join(HERE, os.environ["GABARITO_TRACED"])
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    sys.setprofile(watch)
    try:
        exec(code, {"__name__": "__main__", "__file__": path})
    finally:
        sys.setprofile(None)


main()
