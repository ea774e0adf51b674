"""Races `gabarito check` against Hypothesis and rc::state on faults in structures. See docs/figures.md."""
import argparse
import base64
import functools
import itertools
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from structures import LARGEST_VALUE, Structure, structures

PEERS = Path(__file__).with_name("peers.py")
CASES = 1000
EARLY = 100
LEAST_EARLY_SHARE = 0.98
# A mutant is a fault if one of so many cases of rc::state shows it.
SCREENING_CASES = 3000
TOOLS = ("gabarito", "hypothesis", "rc::state")


@dataclass(frozen=True)
class Outcome:
    cases: float
    seconds: float = 0
    length: int = 0
    # Ours, once the right program has been checked and the answers to the usual cases are stored.
    later_seconds: float = 0


class Bench:
    def __init__(self, options: argparse.Namespace, desk: Path) -> None:
        self.options = options
        self.desk = desk
        self.names = itertools.count()
        self.used: dict[tuple[str, int, bool], Path] = {}

    def fresh(self, name: str) -> Path:
        path = self.desk / str(next(self.names)) / name
        path.parent.mkdir()
        return path

    def loadable(self, structure: Structure, source: str) -> Path | None:
        path = self.fresh(structure.file)
        path.write_text(source)
        library = path.with_suffix(".so")
        build = [sys.executable, path] if structure.is_python else ["gcc", "-w", "-shared", "-fPIC", path,
                                                                    "-o", library]
        if subprocess.run([str(word) for word in build], capture_output=True).returncode != 0:
            return None
        return path if structure.is_python else library

    def peer(self, structure: Structure, path: Path, seed: int, peer: str, cases: int = CASES) -> Outcome:
        given = ""
        if peer == "sequences":
            operations = tuple(" ".join([one.name, *one.arguments]) for one in structure.operations)
            given = sequences(self.options.bin, structure.keys, operations, seed, cases)
        start = time.monotonic()
        said = subprocess.run([self.options.python, "-B", PEERS, structure.file, path, str(seed),
                               str(cases), peer], input=given, text=True, capture_output=True, cwd=self.desk)
        seconds = time.monotonic() - start
        dots, mark, length = said.stdout.partition("!")
        if said.returncode > 0 and not mark:
            sys.exit(said.stderr)
        return Outcome(len(dots) if mark or said.returncode < 0 else math.inf, seconds, int(length or 0))

    def check(self, folder: Path, program: Path, seed: int) -> tuple[Any, float]:
        """Like the peers, it has no sanitizers and seeks no line."""
        start = time.monotonic()
        said = subprocess.run([self.options.bin / "gabarito", "check", folder, program, "--no-sanitize",
                               f"--seed={seed}", "--reveal=case", "--format=json"], cwd=folder.parent,
                              env={**os.environ, "XDG_CACHE_HOME": str(folder.parent)}, capture_output=True)
        if not said.stdout:
            sys.exit(said.stderr.decode())
        return json.loads(said.stdout), time.monotonic() - start

    def ours(self, structure: Structure, source: str, seed: int, has_calls: bool, is_timed: bool) -> Outcome:
        def program(text: str) -> Path:
            path = self.fresh(structure.file)
            path.write_text(text if has_calls else structure.with_main(text))
            return path

        def folder() -> Path:
            path = self.fresh("exercise")
            structure.write_exercise(path, has_calls)
            return path

        key = (structure.file, seed, has_calls)
        if key not in self.used:
            self.used[key] = folder()
            if self.check(self.used[key], program(structure.source()), seed)[0]["verdict"] != "accepted":
                sys.exit(f"the right {structure.file} is not accepted")
        report, later = self.check(self.used[key], program(source), seed)
        first = self.check(folder(), program(source), seed)[1] if is_timed else 0
        shown = [base64.b64decode(one["input_base64"]).count(b"\n") - 1 for one in report["failures"]
                 if one["input_base64"]]
        return Outcome(report["first_failing_case"] or math.inf, first, max(1, min(shown, default=0)), later)

    def faults(self, structure: Structure) -> list[tuple[str, str]]:
        def is_fault(mutant: tuple[str, str]) -> bool:
            path = self.loadable(structure, mutant[1])
            return bool(path and self.peer(structure, path, 0, "sequences", SCREENING_CASES).cases < math.inf)

        if is_fault(("", structure.source())):
            sys.exit(f"{structure.file} differs from its model")
        mutants = filter(is_fault, structure.mutants(self.options.bin / "mutate", self.options.seed))
        written = list(structure.written_faults())
        return written + list(itertools.islice(mutants, len(written)))

    def race(self, structure: Structure, source: str, turn: int, has_calls: bool) -> list[Outcome]:
        seed = self.options.seed + turn
        path = self.loadable(structure, source)
        assert path
        is_timed = structure.is_python and turn == 0
        return [self.ours(structure, source, seed, has_calls, is_timed),
                self.peer(structure, path, seed, "hypothesis-shrinks" if is_timed else "hypothesis"),
                self.peer(structure, path, seed, "sequences")]


@functools.cache
def sequences(folder: Path, keys: int, operations: tuple[str, ...], seed: int, cases: int) -> str:
    return subprocess.run([folder / "sequences", str(keys), str(LARGEST_VALUE), *operations], text=True,
                          env={"RC_PARAMS": f"seed={seed} max_success={cases}"}, capture_output=True,
                          check=True).stdout


def report_cases(title: str, races: list[list[Outcome]]) -> bool:
    print(f"\n{title}, {len(races)} runs")
    columns = [[race[place].cases for race in races] for place in range(len(TOOLS))]
    for tool, cases in zip(TOOLS, columns):
        print(f"  {tool:12}within {EARLY}: {sum(one <= EARLY for one in cases)}; "
              f"within {CASES}: {sum(one <= CASES for one in cases)}; median {statistics.median(cases)}")
    ours, *peers = columns
    return (sum(one <= EARLY for one in ours) >= LEAST_EARLY_SHARE * len(ours) and max(ours) <= CASES
            and 2 * statistics.median(ours) <= min(statistics.median(cases) for cases in peers))


def report_times(races: list[list[Outcome]]) -> bool:
    pairs = [(ours, theirs) for ours, theirs, _ in races if max(ours.cases, theirs.cases) <= CASES]
    if not pairs:
        return False
    ratio = statistics.median(ours.seconds / theirs.seconds for ours, theirs in pairs)
    longer = sum(ours.length > theirs.length for ours, theirs in pairs)
    print(f"\nTo the smallest counterexample, on {len(pairs)} faults in Python that both catch")
    times = {"hypothesis": [theirs.seconds for _, theirs in pairs],
             "ours, empty cache": [ours.seconds for ours, _ in pairs],
             "ours, answers stored": [ours.later_seconds for ours, _ in pairs]}
    for title, seconds in times.items():
        ratios = [one / other for one, other in zip(seconds, times["hypothesis"])]
        print(f"  {title:22}median {statistics.median(seconds):.2f} s; in all {sum(seconds):.0f} s; "
              f"median ratio {statistics.median(ratios):.2f}")
    shorter = sum(ours.length < theirs.length for ours, theirs in pairs)
    print(f"  ours is longer for {longer}, and shorter for {shorter}")
    return ratio <= 0.5 and longer == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bin", type=lambda path: Path(path).resolve())
    parser.add_argument("--seed", type=int, default=3041, help="of the mutants, and of the first run")
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--python", default=sys.executable, help="the one that has Hypothesis")
    parser.add_argument("--only", action="append", choices=structures(), help="a program, such as heap.py")
    parser.add_argument("--tuned", action="store_true", help="the faults that the generator was tuned on")
    options = parser.parse_args()
    races: dict[str, list[list[Outcome]]] = {"Written faults": [], "Mutants": []}
    timed = []
    with tempfile.TemporaryDirectory() as desk:
        bench = Bench(options, Path(desk))
        table = structures("tuned" if options.tuned else "faults")
        for structure in [table[file] for file in options.only or table]:
            for place, (name, source) in enumerate(bench.faults(structure)):
                for turn in range(options.seeds):
                    has_calls = (place + turn) % 2 == 1
                    race = bench.race(structure, source, turn, has_calls)
                    races["Written faults" if name in structure.faults else "Mutants"].append(race)
                    timed += [race] * (structure.is_python and turn == 0)
                    print(structure.file, name, "calls" if has_calls else "commands", *(
                        f"| {one.cases} cases, {one.seconds:.1f} s, length {one.length}" for one in race),
                        f"| later {race[0].later_seconds:.1f} s", flush=True)
    for title, some in races.items():
        report_cases(title, some)
    is_met = [report_cases("All", list(itertools.chain(*races.values()))), report_times(timed)]
    return 0 if all(is_met) else 1


if __name__ == "__main__":
    sys.exit(main())
