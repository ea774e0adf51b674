"""Times `gabarito check` of wrong C and Python samples. docs/figures.md has the method."""

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

TARGET_SECONDS = 3
SAMPLES = Path(__file__).resolve().parents[2] / "corpus/submissions"
LANGUAGES = {"C": ".c", "Python": ".py"}
FAILING = {"crash", "memory-limit", "output-limit", "time-limit", "wrong-answer", "wrong-format"}


def failing_samples(extension: str) -> list[Path]:
    return [listing.with_name(name) for listing in sorted(SAMPLES.glob("*/expected.toml"))
            for name, expected in tomllib.loads(listing.read_text()).items()
            if name.endswith(extension) and expected["verdict"] in FAILING]


def check(program: str, sample: Path, *options: str) -> tuple[float, bytes]:
    with tempfile.TemporaryDirectory() as desk:
        start = time.monotonic()
        said = subprocess.run([program, "check", sample.parent.name, sample, *options], cwd=desk,
                              capture_output=True)
        if said.returncode != 1:
            sys.exit(f"{sample} was not failed: {said.stderr.decode(errors='replace')}")
        return time.monotonic() - start, said.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=lambda path: str(Path(path).resolve()))
    parser.add_argument("--count", type=int, default=15, help="how many samples of each language")
    arguments = parser.parse_args()
    print("| A failing check | Samples | Median seconds | Longest | Target | Met | The same report again |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for language, extension in LANGUAGES.items():
        samples = failing_samples(extension)
        random.Random(1).shuffle(samples)
        seconds = []
        same = 0
        for sample in samples[:arguments.count]:
            taken, report = check(arguments.program, sample)
            seconds.append(taken)
            is_same = check(arguments.program, sample)[1] == report
            same += is_same
            print(f"{sample.name}: {taken:.1f} s{'' if is_same else ', and another report'}", file=sys.stderr)
        median = statistics.median(seconds)
        print(f"| {language} | {len(seconds)} | {median:.1f} | {max(seconds):.1f} | < {TARGET_SECONDS} "
              f"| {'yes' if median < TARGET_SECONDS else '**no**'} | {same} |")


if __name__ == "__main__":
    main()
