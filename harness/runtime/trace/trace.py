"""Runs a Python program that harness/syntax/weave/trace.hpp has rewritten.

harness/explain/trace/recorder.hpp describes what it prints.
"""

import builtins
import itertools
import os
import runpy
import sys
from collections import Counter, deque
from typing import Any

MOST_ROUNDS = 1000
MOST_STEPS = 20_000
MOST_ITEMS = 16
MOST_LETTERS = 60
DEEPEST = 3
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}


def shown(value: Any, depth: int = 0) -> str:
    """Empty for an object, whose own code would have to run."""
    kind = type(value)
    if kind is str:
        return repr(value if len(value) <= MOST_LETTERS else value[:MOST_LETTERS] + "…")
    if kind in (bool, float, type(None)) or kind is int and value.bit_length() < 4 * MOST_LETTERS:
        return repr(value)
    is_mapping = isinstance(value, dict) and kind.__module__ in ("builtins", "collections")
    if depth == DEEPEST or not (is_mapping or kind in BRACKETS):
        return "…" if depth else ""
    items = [": ".join(shown(part, depth + 1) for part in (item if is_mapping else [item]))
             for item in itertools.islice(value.items() if is_mapping else value, MOST_ITEMS)]
    text = ", ".join(items + ["…"] * (len(value) > MOST_ITEMS)) + "," * (kind is tuple and len(value) == 1)
    return "set()" if kind is set and not value else text.join(BRACKETS.get(kind, "{}"))


def stack_height() -> int:
    frame, height = sys._getframe().f_back, 0
    while frame is not None:
        frame, height = frame.f_back, height + 1
    return height


class Teller:
    def __init__(self) -> None:
        self.rounds: Counter[int] = Counter()
        self.steps = 0
        self.is_in_gap = False
        self.out = os.dup(1)

    def send(self, event: str) -> None:
        for stream in (sys.stdout, sys.__stdout__):
            if getattr(stream, "closed", True) is False:
                getattr(stream, "flush")()
        os.write(self.out, f"\x1d\x1c{event}\x1c".encode(errors="replace"))

    def tell(self, step: int, tap: int, value: Any) -> None:
        was_in_gap, self.is_in_gap = self.is_in_gap, self.rounds[step] > MOST_ROUNDS
        if not self.is_in_gap:
            self.send(f"{step} {tap} {stack_height()} {shown(value)}")
        elif not was_in_gap:
            self.send("gap")

    def step(self, step: int) -> bool:
        self.rounds[step] += 1 if self.steps < MOST_STEPS else MOST_ROUNDS + 1
        self.steps += self.rounds[step] <= MOST_ROUNDS
        self.tell(step, step, self)
        return True

    def outcome(self, step: int, tap: int, condition: Any) -> bool:
        holds = bool(condition)
        self.tell(step, tap, int(holds))
        return holds

    def value(self, step: int, tap: int, value: Any) -> Any:
        self.tell(step, tap, value)
        return value

    def note(self, step: int, tap: int, value: Any) -> bool:
        self.tell(step, tap, value)
        return True


def main() -> None:
    teller = Teller()
    for hook in (teller.step, teller.outcome, teller.value, teller.note):
        setattr(builtins, "gabarito_" + hook.__name__, hook)
    path = sys.argv[0] = os.path.join(os.path.dirname(sys.argv[0]), os.environ["GABARITO_TRACED"])
    sys.path[0] = os.path.dirname(path)
    runpy.run_path(path, run_name="__main__")


main()
