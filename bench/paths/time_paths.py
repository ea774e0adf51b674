"""Times every command, language and kind of program, the slowest first. docs/figures.md has the method."""

import argparse
import json
import os
import re
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import programs
from served import Course
from stopwatch import Timing, timed

USUAL_SIZE = 10_000
USUAL_CALL_SIZE = 100
USUAL_CLASS = 4
REPEATS = 3
# A slow program is right where the input is small enough for it.
VERDICTS = {"right": {"accepted"}, "wrong": {"wrong-answer"}, "hanging": {"time-limit"},
            "slow": {"accepted", "time-limit"}}


class Bench:
    def __init__(self, program: str, desk: Path, seed: str) -> None:
        self.program, self.desk, self.seed = program, desk, f"--seed={seed}"
        self.timings: dict[str, Timing] = {}
        self.paths: dict[str, Callable[[], Timing]] = {}
        self.students = 0

    def folder(self, files: dict[str, str]) -> str:
        self.students += 1
        return str(programs.write(self.desk / f"folder{self.students}", files))

    def run(self, *arguments: str) -> Timing:
        timing = timed([self.program, *arguments], self.desk)
        if timing.status > 1:
            sys.exit(f"{' '.join(arguments)} ended with status {timing.status}")
        return timing

    def check(self, exercise: str, name: str, code: str, habit: str) -> Timing:
        """Each student's source differs, and so do the cases that are drawn from it."""
        mark = "#" if name.endswith(".py") else "//"
        handed_in = self.folder({name: f"{code}{mark} student {self.students}\n"})
        timing = self.run("check", exercise, handed_in, self.seed, "--format=json")
        if (verdict := json.loads(timing.out)["verdict"]) not in VERDICTS[habit]:
            sys.exit(f"the {habit} {name} got {verdict}: {timing.out[:2000]}")
        return timing

    def add_checks(self, title: str, files: dict[str, str], sources: dict[str, tuple[str, str, str]],
                   repeats: int = 1) -> str:
        """The first check of an exercise fills its cache, and is a path of its own."""
        exercise = self.folder(files)
        (solution,) = (name for name in files if name.startswith("solution."))
        first = f"check {title}, empty cache"
        own_name = "Main" + Path(solution).suffix
        self.paths[first] = partial(self.check, exercise, own_name, files[solution], "right")

        def later(name: str, code: str, habit: str) -> Timing:
            self.time(first)
            count = REPEATS if habit == "right" else repeats
            return sorted((self.check(exercise, name, code, habit) for _ in range(count)),
                          key=lambda timing: timing.seconds)[count // 2]

        for label, arguments in sources.items():
            self.paths[f"check {title}, {label}"] = partial(later, *arguments)
        return exercise

    def time(self, path: str) -> Timing:
        if path not in self.timings:
            self.timings[path] = self.paths[path]()
            print(f"{self.timings[path].seconds:7.2f} s  {path}", file=sys.stderr, flush=True)
        return self.timings[path]


def sources_of(templates: dict[str, str]) -> dict[str, tuple[str, str, str]]:
    return {f"{habit} {extension}": (f"Main.{extension}", programs.source(template, habit), habit)
            for extension, template in templates.items() for habit in programs.HABITS}


def grade(bench: Bench, exercise: str, size: int) -> Timing:
    sources = list(sources_of({extension: programs.WHOLE[extension] for extension in ("c", "py")}).values())
    chosen = [sources[number * 3 % len(sources)] for number in range(size)]
    files = {f"student{number}{Path(name).suffix}": code + "\n" * number
             for number, (name, code, _) in enumerate(chosen)}
    return bench.run("grade", exercise, bench.folder(files), f"--out={bench.folder({})}", bench.seed)


def draft(bench: Bench, most: int) -> Timing:
    values = [number * 7919 % 1000 for number in range(most)]
    examples = {f"{count}.in": f"{count}\n{' '.join(map(str, values[:count]))}\n" for count in (3, 5, most)}
    solution = bench.folder(programs.whole_exercise(most)) + "/solution.c"
    return bench.run("new", bench.folder({}), "--solution", solution, "--examples", bench.folder(examples))


def hand_in(bench: Bench, exercise: str, habit: str) -> Timing:
    """From the click to the verdict, for the second student of an assignment."""
    with Course(bench.program, Path(bench.folder({}), "course")) as course:
        shutil.copytree(exercise, course.folder / "exercises/records")
        form = {"exercise": "exercises/records", "title": "Records"}
        added = course.teacher.ask("/new-assignment", form).location
        page = "/assignments/" + re.findall(r"/class/(\d+)", added)[0]
        for code, own_habit in zip(course.enrol(2), ("right", habit)):
            student = course.sign_in(code)
            start = time.monotonic()
            text = f"{programs.source(programs.WHOLE['c'], own_habit)}// {code}\n"
            student.ask(page + "/submit", {"code": text, "language": "c", "once": code, "tab": code})
            while "result waiting" in student.ask(page, is_refresh=True).body:
                time.sleep(0.05)
        return Timing(time.monotonic() - start)


def hypothesis(bench: Bench) -> Timing:
    code = programs.source(programs.PYTHON, "right")
    test = programs.HYPOTHESIS.replace("MOST", str(USUAL_CALL_SIZE))
    folder = Path(bench.folder({"Main.py": code, "solution.py": code, "test.py": test}))
    timings = [timed([sys.executable, "test.py"], folder) for _ in range(REPEATS)]
    if any(timing.status != 0 for timing in timings):
        sys.exit("the test with Hypothesis failed")
    return Timing(statistics.median(timing.seconds for timing in timings))


def add_paths(bench: Bench) -> None:
    for scale in 1, 10:
        most = scale * USUAL_SIZE
        exercise = bench.add_checks(f"n={most}", programs.whole_exercise(most), sources_of(programs.WHOLE))
        for extension, template in programs.MODULES.items():
            bench.add_checks(f"{extension} calls n={scale * USUAL_CALL_SIZE}",
                             programs.calls_exercise(extension, scale * USUAL_CALL_SIZE),
                             sources_of({extension: template}))
        right = bench.folder({"Main.c": programs.source(programs.WHOLE["c"], "right")})
        bench.paths |= {
            f"grade {scale * USUAL_CLASS} students": partial(grade, bench, bench.folder(
                programs.whole_exercise(USUAL_SIZE)), scale * USUAL_CLASS),
            f"new n={most}": partial(draft, bench, most),
            f"verify n={most}": partial(bench.run, "verify", exercise, bench.seed),
            f"fuzz n={most}, for 2 s": partial(bench.run, "fuzz", exercise, right, "--seconds=2", bench.seed),
            f"export n={most}": partial(bench.run, "export", exercise, "--to=files", bench.seed,
                                        f"--out={bench.folder({})}"),
            **{f"site n={most}, {habit} c": partial(hand_in, bench, exercise, habit)
               for habit in programs.HABITS}}
    for most, names in (1000, ["right.c", "plain.py", "with_numpy.py"]), (10**6, list(programs.SUMS)[:3]):
        habits = {name: "wrong" if name in ("short_count.c", "narrow_sum.c") else "right" for name in names}
        sources = {name: (name, programs.SUMS[name], habit) for name, habit in habits.items()}
        bench.add_checks(f"sum n={most}", programs.sum_exercise(most), sources, REPEATS)
    bench.paths["Hypothesis"] = partial(hypothesis, bench)


def print_targets(timings: dict[str, Timing]) -> None:
    def row(what: str, figure: float, unit: str, aim: float, is_least: bool = False) -> None:
        met = "yes" if (figure >= aim if is_least else figure <= aim) else "**no**"
        print(f"| {what} | {figure:.1f}{unit} | {'≥' if is_least else '≤'} {aim:g}{unit} | {met} |")

    def ratio(one: str, other: str, aim: float, is_least: bool = False, is_apart: bool = False) -> None:
        if one in timings and other in timings:
            over, under = (timings[path].seconds - is_apart * timings[path].compiling
                           for path in (one, other))
            row(f"{one} / {other}{', compiling apart' * is_apart}", over / under, "×", aim, is_least)

    print("\n| Target | Measured | Aim | Met |\n|---|--:|--:|---|")
    large = f"check sum n={10**6}, "
    ratio(large + "right.c", "check sum n=1000, right.c", 6)
    if large + "right.c" in timings:
        row("Its peak memory", timings[large + "right.c"].peak_mib, " MiB", 200)
    for wrong in "short_count.c", "narrow_sum.c":
        ratio(large + wrong, large + "right.c", 2)
    ratio("check sum n=1000, with_numpy.py", "check sum n=1000, plain.py", 3)
    for extension in list(programs.WHOLE)[1:]:
        ratio(f"check n={USUAL_SIZE}, right {extension}", f"check n={USUAL_SIZE}, right c", 10, is_apart=True)
    ratio("Hypothesis", f"check py calls n={USUAL_CALL_SIZE}, right py", 5, is_least=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of gabarito")
    parser.add_argument("filter", nargs="?", default="", help="a regular expression on the paths' names")
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_intermixed_args()
    with tempfile.TemporaryDirectory(prefix="gabarito-bench-") as desk:
        os.environ["XDG_CACHE_HOME"] = desk + "/cache"
        bench = Bench(os.path.abspath(arguments.program), Path(desk), arguments.seed)
        add_paths(bench)
        for path in bench.paths:
            if re.search(arguments.filter, path):
                bench.time(path)
    print("| Path | Seconds | Compiling | Longest standstill | Peak MiB |\n|---|--:|--:|--:|--:|")
    for path, timing in sorted(bench.timings.items(), key=lambda entry: -entry[1].seconds):
        more = f"{timing.compiling:.2f} | {timing.stillest:.1f} | {timing.peak_mib:.0f}"
        print(f"| {path} | {timing.seconds:.2f} | {more if timing.peak_mib else '| |'} |")
    print_targets(bench.timings)


if __name__ == "__main__":
    main()
