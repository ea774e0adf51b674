"""Measures `gabarito check` on the starters with calls. docs/figures.md has the method."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

STARTERS = Path(__file__).resolve().parents[2] / "corpus/exercises"
TARGET_SECONDS = 1
MOST_EXTRA_CALLS = 2
STUDENTS = 7

# The fewest calls that show each mistake, the wrong one included. Model-labelled, by reading the code.
SHORTEST = {
    "bank-account": {"refuses-the-limit": 2, "takes-before-checking": 3},
    "diagonal6-hand": {"plays-the-last": 4, "room-for-twelve": 15},
    "diagonal6-tower": {"replaces-the-top": 9, "seven-chips": 8},
    "inventory": {"lists-sold-out": 4, "replaces-units": 4},
    "linked-list": {"keeps-first": 3, "removes-one": 3},
    "recursive-power": {"loses-sign": 1, "zero-base": 1},
    "search-tree": {"loses-left-child": 5, "right-child-as-successor": 7},
    "stack-adt": {"one-too-many": 4, "takes-the-bottom": 4},
    "vector-extremes": {"skips-last": 1, "starts-at-zero": 1},
}


def check(program: str, desk: Path, *arguments: str) -> Any:
    said = subprocess.run([program, "check", *arguments, "--format=json"], cwd=desk, text=True,
                          capture_output=True, env={**os.environ, "XDG_CACHE_HOME": str(desk / "cache")})
    if not said.stdout:
        sys.exit(said.stderr)
    return json.loads(said.stdout)


def time_stack(program: str, desk: Path) -> float:
    seconds = []
    for student in range(STUDENTS + 1):
        source = (STARTERS / "stack-adt/solution.c").read_text()
        (desk / "pilha.c").write_text(f"{source}// student {student}\n")
        start = time.monotonic()
        report = check(program, desk, str(STARTERS / "stack-adt"), "pilha.c")
        seconds.append(time.monotonic() - start)
        if (report["verdict"], report["cases"]) != ("accepted", 1000):
            sys.exit("the right stack was not accepted on 1,000 cases")
    later = statistics.median(seconds[1:])
    print(f"A right C stack: {seconds[0]:.2f} s with an empty cache, then {later:.2f} s")
    return later


def calls_shown(report: Any) -> float:
    """Up to the first wrong one. An answer has a line for each call."""
    for failure in report["failures"][:1]:
        pairs = zip(failure["expected"].splitlines(), failure["actual"].splitlines())
        for count, (due, own) in enumerate(pairs, 1):
            if due != own:
                return count
    return float("inf")


def most_extra_calls(program: str, desk: Path, seeds: int) -> float:
    extras = []
    for spec in sorted(STARTERS.glob("*/calls.spec")):
        for wrong in sorted(spec.parent.glob("wrong/*")):
            shortest = SHORTEST[spec.parent.name][wrong.stem]
            call = [str(spec.parent), str(wrong), "--reveal=case"]
            found = [calls_shown(check(program, desk, *call, f"--seed={100 + one}")) for one in range(seeds)]
            print(f"{spec.parent.name}/{wrong.stem}: shortest {shortest}, found {found}", flush=True)
            extras += [count - shortest for count in found]
    print(f"{extras.count(0)} of {len(extras)} are the shortest; the worst has {max(extras)} calls more")
    return max(extras)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as desk:
        is_fast = time_stack(options.program, Path(desk)) < TARGET_SECONDS
        is_short = most_extra_calls(options.program, Path(desk), options.seeds) <= MOST_EXTRA_CALLS
    return 0 if is_fast and is_short else 1


if __name__ == "__main__":
    sys.exit(main())
