"""How many faulty programs get a line with an edit that mends them.

SET has a folder for each exercise, with `exercise/`, the programs of `faulty/`, and perhaps `accepted/`:
right programs by other authors. Each faulty program is checked alone, or with --in-class graded among those.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

Report = dict[str, Any]


def check_alone(program: str, folder: Path, work: Path) -> list[Report]:
    reports = []
    for source in sorted((folder / "faulty").iterdir()):
        start = time.monotonic()
        command = [program, "check", str(folder / "exercise"), str(source), "--format=json", "--reveal=edit"]
        printed = subprocess.run(command, cwd=work, capture_output=True, text=True).stdout
        reports.append(json.loads(printed) | {"student": source.stem, "seconds": time.monotonic() - start})
    return reports


def grade_in_class(program: str, folder: Path, work: Path) -> list[Report]:
    for kind in ("faulty", "accepted"):
        for source in (folder / kind).glob("*"):
            own = work / "class" / f"{kind}-{source.stem}"
            own.mkdir(parents=True)
            shutil.copy(source, own)
    subprocess.run([program, "grade", str(folder / "exercise"), "class", "--out=out", "--reveal=edit"],
                   cwd=work, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    reports = json.loads((work / "out/results.json").read_text())["submissions"]
    return [report | {"student": report["student"].removeprefix("faulty-")}
            for report in reports if report["student"].startswith("faulty-")]


def is_mended(report: Report) -> bool:
    return any(failure["edited_lines"] for failure in report["failures"])


def has_trace(report: Report) -> bool:
    return all(failure["trace"] and failure["trace"]["steps"]
               for failure in report["failures"] if failure["verdict"] == "wrong-answer")


def print_row(name: str, reports: list[Report]) -> None:
    wrong = [report for report in reports if report["verdict"] == "wrong-answer"]
    failing = [report for report in reports if report["failures"]]
    times = [report["seconds"] for report in failing if "seconds" in report]
    timing = f"{statistics.median(times):8.2f}{max(times):8.1f}" if times else ""
    print(f"{name:16}{len(wrong):6}{sum(map(is_mended, wrong)):8}{sum(map(has_trace, wrong)):8}"
          f"{len(failing):9}{sum(map(is_mended, failing)):8}{timing}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("set", type=Path)
    parser.add_argument("--only", default="*", help="a pattern for the exercises' names")
    parser.add_argument("--in-class", action="store_true")
    parser.add_argument("--reports", type=Path, help="keeps each exercise's reports in this folder")
    options = parser.parse_args()
    judge = grade_in_class if options.in_class else check_alone
    print(" " * 16 + " wrong  mended  traced  failing  mended  median    most")
    everything = []
    for folder in sorted(options.set.resolve().glob(options.only)):
        with tempfile.TemporaryDirectory() as work:
            reports = judge(options.program, folder, Path(work))
        if options.reports:
            options.reports.mkdir(exist_ok=True)
            (options.reports / f"{folder.name}.json").write_text(json.dumps(reports))
        print_row(folder.name, reports)
        everything += reports
    print_row("all", everything)


if __name__ == "__main__":
    main()
