"""Times `gabarito grade` on generated classes. docs/results-folder.md has the method."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

SAMPLES = Path(__file__).resolve().parents[2] / "corpus/submissions/checkers"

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


def write_class(folder: Path, size: int) -> None:
    """A comment makes each file differ, so that no two students share a check."""
    folder.mkdir()
    for number in range(size):
        name = Path(MIX[number % len(MIX)])
        code = SPINNER if name.stem == "spinner" else (SAMPLES / name).read_bytes()
        comment = f"\n{'#' if name.suffix == '.py' else '//'} student {number}\n"
        (folder / f"student{number:04}{name.suffix}").write_bytes(code + comment.encode())


def peak_kib(pid: int) -> int:
    """Of that process alone: what wait4 reports would be the largest compiler's."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith("VmHWM:")), 0)


def measure(command: list[str]) -> tuple[float, float]:
    """The wall time in seconds and the peak resident memory in MiB."""
    start = time.monotonic()
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as child:
        while True:
            peak = max(peak, peak_kib(child.pid))
            try:
                _, errors = child.communicate(timeout=0.02)
                break
            except subprocess.TimeoutExpired:
                continue
    if child.returncode != 0:
        sys.exit(f"grade ended with status {child.returncode}: {errors}")
    return time.monotonic() - start, peak / 1024


def differs_alone(program: str, folder: Path, row: dict[str, Any]) -> bool:
    (path,) = folder.glob(row["student"] + ".*")
    failures = folder.parent / "failures" / row["student"]
    command = [program, "check", "checkers", str(path), "--jobs=1", "--format=json", f"--failures={failures}"]
    alone = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
    differing = [key for key in COMPARED if row[key] != alone[key]]
    for key in differing:
        print(f"{path.name}: {key} is {row[key]} in the class and {alone[key]} alone")
    return bool(differing)


def bench(program: str, size: int, compare: bool) -> bool:
    """Whether all went as it should."""
    with tempfile.TemporaryDirectory(prefix="gabarito-bench-") as scratch:
        folder, out = Path(scratch, "class"), Path(scratch, "out")
        write_class(folder, size)
        command = [program, "grade", "checkers", str(folder), f"--out={out}"]
        seconds, mib = measure(command)
        again, _ = measure(command)
        rows = json.loads((out / "results.json").read_text())["submissions"]
        verdicts = Counter(row["verdict"] for row in rows)
        print(f"{size} students: {seconds:.1f} s ({seconds / size:.2f} s each), peak {mib:.1f} MiB")
        print(f"  again, from the store: {again:.1f} s")
        print("  " + ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()), flush=True)
        different = 0
        if compare:
            with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
                different = sum(pool.map(lambda row: differs_alone(program, folder, row), rows))
            print(f"  {len(rows) - different} of {len(rows)} equal a lone check")
        return len(rows) == size and different == 0 and verdicts["unchecked"] == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of gabarito")
    parser.add_argument("sizes", nargs="*", type=int, default=[20, 200], help="default: 20 200")
    parser.add_argument("--compare", action="store_true", help="also check each submission alone")
    arguments = parser.parse_intermixed_args()
    outcomes = [bench(arguments.program, size, arguments.compare) for size in arguments.sizes]
    sys.exit(0 if all(outcomes) else 1)


if __name__ == "__main__":
    main()
