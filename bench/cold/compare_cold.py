"""Compares the reports of `gabarito check` with and without `--cold`. docs/figures.md has the method."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

SAMPLES = Path(__file__).resolve().parents[2] / "corpus/submissions"
GAMES = ["checkers", "diagonal6", "chess"]


def all_samples() -> list[tuple[str, Path]]:
    return [(game, SAMPLES / game / name) for game in GAMES
            for name in tomllib.loads((SAMPLES / game / "expected.toml").read_text())]


def differences(one: Any, other: Any, place: str = "") -> list[str]:
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        one, other = dict(enumerate(one)), dict(enumerate(other))
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        return [found for key in one for found in differences(one[key], other[key], f"{place}/{key}")]
    return [] if one == other else [place]


def compare(arguments: argparse.Namespace, exercise: str, path: Path) -> bool:
    def report(*options: str) -> Any:
        with tempfile.TemporaryDirectory() as desk:
            command = [arguments.program, "check", exercise, str(path.resolve()), "--jobs=1", "--format=json",
                       f"--cases={arguments.cases}", f"--reveal={arguments.reveal}", *options]
            return json.loads(subprocess.run(command, cwd=desk, stdout=subprocess.PIPE, check=False).stdout)

    places = differences(report(), report("--cold"))
    if places:
        print(f"{path}: {' '.join(places)}", flush=True)
    return not places


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=lambda path: str(Path(path).resolve()))
    parser.add_argument("paths", nargs="*", type=Path, help="default: every sample of the built-in exercises")
    parser.add_argument("--exercise", choices=GAMES, help="of the paths")
    parser.add_argument("--cases", type=int, default=100)
    parser.add_argument("--reveal", default="case", help="the search for lines is the same on both sides")
    arguments = parser.parse_intermixed_args()
    if bool(arguments.paths) != bool(arguments.exercise):
        parser.error("give --exercise with paths, and only then")
    programs = [(arguments.exercise, path) for path in arguments.paths] or all_samples()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        same = sum(pool.map(lambda program: compare(arguments, *program), programs))
    print(f"{same} of {len(programs)} get the same report")
    sys.exit(0 if same == len(programs) else 1)


if __name__ == "__main__":
    main()
