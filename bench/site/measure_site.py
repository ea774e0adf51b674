"""Measures `gabarito serve` under a class's load. docs/figures.md has the method."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from rush import ASSIGNMENTS, SAMPLES, Work, draw_work, hand_in, rush
from served import Course

STORED_STUDENTS = 1000
STORED_ATTEMPTS = 50_000
STORED_ASSIGNMENTS = 10


def row(what: str, measured: str, target: str = "", is_met: bool = True) -> bool:
    met = "" if not target else "yes" if is_met else "**no**"
    print(f"| {what} | {measured} | {target} | {met} |", flush=True)
    return is_met


def percentile_95(seconds: list[float]) -> float:
    return 1000 * sorted(seconds)[int(0.95 * len(seconds))]


def report_times(name: str, course: Course, works: list[Work]) -> None:
    waits = [work.judged - work.sent for work in works]
    whole = max(work.judged for work in works) - min(work.sent for work in works)
    row(f"{name}: first submission to last verdict", f"{whole:.0f} s", "< 120 s", whole < 120)
    row(f"{name}: wait for a verdict, median and longest",
        f"{statistics.median(waits):.0f} s, {max(waits):.0f} s", "< 120 s", max(waits) < 120)
    pages = percentile_95([seconds for _, seconds in course.timings])
    row(f"{name}: 95th percentile of {len(course.timings)} requests", f"{pages:.0f} ms",
        "< 200 ms", pages < 200)
    by_kind = defaultdict(list)
    for kind, seconds in course.timings:
        by_kind[kind].append(seconds)
    for kind, all_seconds in sorted(by_kind.items()):
        print(f"{kind}: {len(all_seconds)} requests, median {1000 * statistics.median(all_seconds):.0f} ms, "
              f"95th percentile {percentile_95(all_seconds):.0f} ms", file=sys.stderr)
    slowest = max(by_kind, key=lambda kind: percentile_95(by_kind[kind]))
    worst = percentile_95(by_kind[slowest])
    row(f"{name}: the same of the slowest page, `{slowest}`", f"{worst:.0f} ms", "< 200 ms", worst < 200)


def stored(course: Course, work: Work) -> list[tuple[str, int | None, int, str]]:
    with course.database() as db:
        return db.execute("SELECT verdict, score, judged, trouble FROM attempts JOIN reports ON attempt = id "
                          "WHERE once = ?", ("form " + work.mark,)).fetchall()


def report_losses(name: str, course: Course, works: list[Work]) -> bool:
    once = sum([found[2:] for found in stored(course, work)] == [(1, "")] for work in works)
    return row(f"{name}: acknowledged and judged exactly once", f"{once} of {len(works)}", "all",
               once == len(works))


def compare_with_check(course: Course, works: list[Work]) -> bool:
    same = 0
    for work in works:
        game = work.sample.parent.name
        desk = course.folder.parent
        (desk / "course.toml").write_text(course.teacher.ask(f"/class/{ASSIGNMENTS[game]}/course.toml").body)
        (desk / f"main{work.sample.suffix}").write_text(work.form()["code"])
        call = [course.program, "check", game, f"main{work.sample.suffix}", "--config", "course.toml"]
        said = json.loads(subprocess.run([*call, "--format", "json"], cwd=desk, capture_output=True).stdout)
        same += stored(course, work)[0][:2] == (said["verdict"], said["score"])
    return row("The verdict and score of `check`", f"{same} of {len(works)}", "all", same == len(works))


def fill_with_history(course: Course) -> None:
    """Copies the attempts that are there, with their sources and reports, until a term's worth is stored."""
    with course.database() as db:
        db.execute("DELETE FROM jobs")
        count = db.execute("SELECT count(*) FROM assignments").fetchone()[0]
    for index in range(count, STORED_ASSIGNMENTS):
        course.teacher.ask("/new-assignment", {"exercise": list(ASSIGNMENTS)[index % len(ASSIGNMENTS)]})
    with course.database() as db:
        people = [one for one, in db.execute("SELECT id FROM people WHERE role = 0")]
        models = defaultdict(list)
        for number, attempt in db.execute("SELECT assignment, id FROM attempts"):
            models[number].append(attempt)
        for index in range(STORED_ATTEMPTS):
            assignment = index // len(people) % STORED_ASSIGNMENTS
            of_game = models[assignment % len(ASSIGNMENTS) + 1]
            model = of_game[(index + index // len(people)) % len(of_game)]
            copy = db.execute(
                "INSERT INTO attempts (assignment, person, number, arrived, hash, once, verdict, score, "
                "sheet, judged, explained) SELECT ?1, ?2, "
                "(SELECT count(*) + 1 FROM attempts WHERE assignment = ?1 AND person = ?2), "
                "arrived, hash, '', verdict, score, sheet, 1, 1 FROM attempts WHERE id = ?3",
                (assignment + 1, people[index % len(people)], model)).lastrowid
            for table, columns in (("sources", "files"), ("reports", "passed, failed, trouble, record"),
                                   ("findings", "position, kinship, bond, rule, gist_en, gist_pt, size")):
                db.execute(f"INSERT INTO {table} SELECT ?, {columns} FROM {table} WHERE attempt = ?",
                           (copy, model))


def measure_lone(course: Course) -> None:
    student = course.sign_in(course.enrol(1)[0])
    works = [Work(SAMPLES / "checkers/right_all_in_main.c", f"lone-{index}") for index in range(5)]
    for work in works:
        hand_in(student, work)
    waits = [work.judged - work.sent for work in works]
    row("A lone right C program, median and longest of 5",
        f"{statistics.median(waits):.1f} s, {max(waits):.1f} s", "< 3 s", max(waits) < 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=lambda path: str(Path(path).resolve()))
    parser.add_argument("parts", nargs="*", help="lone, rush, large or kills; large includes rush")
    parser.add_argument("--students", type=int, default=100)
    parser.add_argument("--compare", type=int, default=12, help="how many verdicts to compare with check's")
    arguments = parser.parse_intermixed_args()
    parts = set(arguments.parts or ["lone", "large", "kills"])
    print("| What | Measured | Target | Met |\n| --- | --- | --- | --- |")
    sound = []
    with tempfile.TemporaryDirectory() as desk:
        if "lone" in parts:
            with Course(arguments.program, Path(desk) / "lone") as course:
                measure_lone(course)
        if parts & {"rush", "large"}:
            with Course(arguments.program, Path(desk) / "rush") as course:
                codes = course.enrol(arguments.students)
                works = draw_work(arguments.students, "rush")
                rush(course, codes, works)
                report_times("Rush", course, works)
                sound.append(report_losses("Rush", course, works))
                if "large" in parts:
                    course.enrol(STORED_STUDENTS)
                    fill_with_history(course)
                    again = draw_work(arguments.students, "large")
                    rush(course, codes, again)
                    report_times("With a term stored", course, again)
                    sound.append(report_losses("With a term stored", course, again))
                sound.append(compare_with_check(course, works[:arguments.compare]))
        if "kills" in parts:
            with Course(arguments.program, Path(desk) / "kills") as course:
                works = draw_work(arguments.students, "kills")
                kills = rush(course, course.enrol(arguments.students), works, kills=True)
                sound.append(report_losses(f"Killed {kills} times", course, works))
    sys.exit(0 if all(sound) else 1)


if __name__ == "__main__":
    main()
