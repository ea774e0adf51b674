"""Times `gabarito grade` on generated classes. docs/figures.md has the method."""

import argparse
import itertools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from stopwatch import peak_kib

SAMPLES = Path(__file__).resolve().parents[2] / "corpus/submissions"

# Hangs on every case. It gives up by itself, long after any limit.
SPINNER = b"import time\nwhile time.process_time() < 60:\n    pass\n"

# Every 20 students are these, so that classes of 20 and 200 have the same mix.
MIX = [
    "right_all_in_main.c",
    "only_zeros_end_hangs.c",
    "right_script.py",
    "does_not_compile.c",
    "only_zeros_end_eof_error.py",
    "backward_capture.c",
    "right_dictionary.py",
    "right_branch_per_direction.c",
    "scores_from_final_board.py",
    "fixed_move_array.c",
    "right_script.py",
    "spinner.py",
    "two_faults.c",
    "right_leaks_memory.c",
    "windows_king_lost_on_moving.py",
    "memory_error_right_output.c",
    "reading_origin_1.py",
    "wrong_format.c",
    "right_dictionary.py",
    "jumps_friend.c",
]

COMPARED = ["verdict", "score", "rules", "first_failing_case"]


def write_checkers_class(folder: Path, size: int) -> None:
    """A comment makes each file differ, so that no two students share a check."""
    folder.mkdir()
    for number in range(size):
        name = Path(MIX[number % len(MIX)])
        code = SPINNER if name.stem == "spinner" else (SAMPLES / "checkers" / name).read_bytes()
        comment = f"\n{'#' if name.suffix == '.py' else '//'} student {number}\n"
        (folder / f"student{number:04}{name.suffix}").write_bytes(code + comment.encode())


def by_language_in_turn(samples: list[Path]) -> list[Path]:
    groups = defaultdict(list)
    for sample in samples:
        groups[sample.suffix].append(sample)
    return [sample for row in itertools.zip_longest(*groups.values()) for sample in row if sample]


def write_chess_class(folder: Path, size: int) -> None:
    """Every other student has the board in the source. Line breaks at the end make each file differ."""
    folder.mkdir()
    listing = tomllib.loads((SAMPLES / "chess/expected.toml").read_text())
    ways = {SAMPLES / "chess" / name: entry["input"] for name, entry in listing.items() if "input" in entry}
    halves = [by_language_in_turn([path for path in sorted(ways) if (ways[path] == "source") == in_source])
              for in_source in (True, False)]
    for number in range(size):
        half = halves[number % 2]
        sample = half[number // 2 % len(half)]
        copy = folder / f"student{number:04}{sample.suffix}"
        if sample.is_dir():
            shutil.copytree(sample, copy)
        else:
            shutil.copy(sample, copy)
        with max([copy, *copy.rglob("*")], key=lambda path: (path.is_file(), path)).open("ab") as file:
            file.write(b"\n" * (1 + number // 2 // len(half)))


WRITERS = {"checkers": write_checkers_class, "chess": write_chess_class}


def measure(command: list[str], grades: Path) -> tuple[float, float, float]:
    """The seconds until the grades are written and until the end, and the peak resident memory in MiB."""
    start = time.monotonic()
    written = 0.0
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as child:
        while True:
            peak = max(peak, peak_kib(child.pid))
            if not written and grades.exists():
                written = time.monotonic()
            try:
                _, errors = child.communicate(timeout=0.02)
                break
            except subprocess.TimeoutExpired:
                continue
    if child.returncode != 0:
        sys.exit(f"grade ended with status {child.returncode}: {errors}")
    return (written or time.monotonic()) - start, time.monotonic() - start, peak / 1024


def differs_alone(program: str, game: str, folder: Path, row: dict[str, Any]) -> bool:
    (path,) = folder.glob(row["student"] + "*")
    failures = folder.parent / "failures" / row["student"]
    command = [program, "check", game, str(path), "--jobs=1", "--format=json", f"--failures={failures}"]
    alone = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
    differing = [key for key in COMPARED if row[key] != alone[key]]
    for key in differing:
        print(f"{path.name}: {key} is {row[key]} in the class and {alone[key]} alone")
    return bool(differing)


def bench(arguments: argparse.Namespace, size: int) -> bool:
    """Whether all went as it should."""
    with tempfile.TemporaryDirectory(prefix="gabarito-bench-") as scratch:
        folder = Path(scratch, "class")
        WRITERS[arguments.exercise](folder, size)

        def grade(program: str, out: str, *options: str) -> tuple[float, float, float]:
            return measure([program, "grade", arguments.exercise, str(folder), f"--out={scratch}/{out}",
                            *options], Path(scratch, out, "report.html"))

        other = grade(arguments.against, "other")[1] if arguments.against else None
        if other:
            print(f"{size} students by the other program: {other:.1f} s", flush=True)
        all_well = True
        for level in arguments.reveal or [""]:
            options = [f"--reveal={level}"] if level else []
            graded, seconds, mib = grade(arguments.program, "out" + level, *options)
            _, again, _ = grade(arguments.program, "out" + level, *options)
            rows = json.loads(Path(scratch, "out" + level, "results.json").read_text())["submissions"]
            verdicts = Counter(row["verdict"] for row in rows)
            ratio = f", {other / graded:.2f}× and {other / seconds:.2f}× as fast" if other else ""
            print(" ".join([f"{size} students", *options]), end=": ")
            print(f"grades in {graded:.1f} s, all in {seconds:.1f} s, peak {mib:.1f} MiB{ratio}")
            print(f"  again, from the store: {again:.1f} s")
            print("  " + ", ".join(f"{count} {name}" for name, count in verdicts.most_common()), flush=True)
            all_well = all_well and len(rows) == size and verdicts["unchecked"] == 0
        if not arguments.compare:
            return all_well
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            different = sum(
                pool.map(lambda row: differs_alone(arguments.program, arguments.exercise, folder, row), rows))
        print(f"  {len(rows) - different} of {len(rows)} equal a lone check")
        return all_well and different == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of gabarito")
    parser.add_argument("sizes", nargs="*", type=int, help="default: 20 and 200, or 60 for chess")
    parser.add_argument("--exercise", choices=WRITERS, default="checkers")
    parser.add_argument("--against", metavar="PROGRAM", help="another gabarito, which grades the class first")
    parser.add_argument("--reveal", action="append", help="grade with this level; repeatable")
    parser.add_argument("--compare", action="store_true", help="also check each submission alone")
    arguments = parser.parse_intermixed_args()
    sizes = arguments.sizes or ([60] if arguments.exercise == "chess" else [20, 200])
    outcomes = [bench(arguments, size) for size in sizes]
    sys.exit(0 if all(outcomes) else 1)


if __name__ == "__main__":
    main()
