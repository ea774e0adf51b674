"""Runs the program that GABARITO_TRACED names, and prints its steps between lines, as branches.c does."""
import os
import sys
from types import FrameType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HERE = os.path.dirname(os.path.abspath(__file__))
# A long loop shows nothing new, and tracing it is slow.
MOST_LINES = 20000
START_US = 700

steps: dict[int, int] = {}
before = 0
lines = 0


def follow(frame: FrameType, event: str, _argument: object) -> "Any":
    global before, lines
    if event == "line":
        lines += 1
        step = before << 16 | frame.f_lineno & 0xFFFF
        steps[step] = steps.get(step, 0) + 1
        before = step & 0xFFFF
    if lines <= MOST_LINES:
        return follow
    sys.settrace(None)
    return None


def enter(frame: FrameType, _event: str, _argument: object) -> "Any":
    path = frame.f_code.co_filename
    return follow if path.startswith(HERE) and ".gabarito/" not in path else None


def main() -> None:
    path = os.path.join(HERE, os.environ["GABARITO_TRACED"])
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    sys.settrace(enter)
    try:
        exec(code, {"__name__": "__main__", "__file__": path})
    finally:
        sys.settrace(None)
        print("\ngabarito-branches:", START_US + lines // 2, *(f"{step} {steps[step]}" for step in steps))


main()
