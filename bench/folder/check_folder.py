"""Times `gabarito check` of a right C program on a teacher's folder. docs/figures.md has the method."""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TARGET_SECONDS = 2
CASES = 1000

SPEC = "n: int 1..1000\nv[n]: int -1000000000..1000000000\n"

SOLUTION = "input()\nprint(sum(map(int, input().split())))\n"

SUBMISSION = r"""#include <stdio.h>
int main(void) {
  int n, value;
  long long sum = 0;
  for (scanf("%d", &n); n > 0; n--) {
    scanf("%d", &value);
    sum += value;
  }
  printf("%lld\n", sum);
}
"""


def children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def check(program: str, desk: Path, student: int, options: list[str]) -> tuple[float, float]:
    """The wall and CPU seconds. Each student's source differs, and so do the cases that are drawn from it."""
    (desk / "sum.c").write_text(f"{SUBMISSION}// student {student}\n")
    start, cpu = time.monotonic(), children_seconds()
    said = subprocess.run([program, "check", "sum", "sum.c", "--format=json", *options], cwd=desk, text=True,
                          capture_output=True, env={**os.environ, "XDG_CACHE_HOME": str(desk / "cache")})
    if said.returncode != 0 or json.loads(said.stdout)["cases"] != CASES:
        sys.exit(f"the right program was not accepted on {CASES} cases: {said.stdout}{said.stderr}")
    return time.monotonic() - start, children_seconds() - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--students", type=int, default=5, help="how many checks follow the first")
    arguments, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as name:
        desk = Path(name)
        (desk / "sum").mkdir()
        (desk / "sum/input.spec").write_text(SPEC)
        (desk / "sum/solution.py").write_text(SOLUTION)
        first, *later = (check(os.path.abspath(arguments.program), desk, student, options)
                         for student in range(1 + arguments.students))
    wall, cpu = (statistics.median(column) for column in zip(*later))
    print("| A right C program, 1,000 cases | Seconds | CPU seconds | Target | Met |")
    print("| --- | --- | --- | --- | --- |")
    print(f"| The first check | {first[0]:.2f} | {first[1]:.2f} | | |")
    met = "yes" if wall < TARGET_SECONDS else "**no**"
    print(f"| With the answers cached | {wall:.2f} | {cpu:.2f} | < {TARGET_SECONDS} | {met} |")


if __name__ == "__main__":
    main()
