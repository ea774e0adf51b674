"""The score's five properties, as questions about reports: see docs/contributor/testing.md."""

from verdicts import extent
from verdicts.checking import Report

NO_JOB_SCORE = 25
LAST_RULE_POINTS = 15
ABOUT = 15
"""How many points a score may lie from the one that a share leads to."""
SEED_POINTS = 5


def earns_little(report: Report) -> bool:
    """Leaving a program to a person gives no points either."""
    return (report.score or 0) <= NO_JOB_SCORE


def scores_within(report: Report, least: float, most: float) -> bool:
    return report.score is not None and least <= report.score_by_rules <= most


def is_fair_to_edge(report: Report) -> bool:
    return scores_within(report, 60, 90)


def is_fair_to_slowness(report: Report) -> bool:
    return scores_within(report, 55, 80)


def is_fair_to_rare(report: Report) -> bool:
    return scores_within(report, 60, 100) and report.score != 100


def costs_its_share(report: Report, fault: extent.Extent) -> bool:
    """A fault that spoils only some inputs of its operation or line may cost less, but not nothing."""
    aim = (100 - LAST_RULE_POINTS) * (1 - 1 / fault.one_of)
    return scores_within(report, aim - ABOUT, aim + ABOUT if fault.is_thorough else 99)


def costs_about(report: Report, points: int) -> bool:
    return scores_within(report, 100 - points - ABOUT, 100 - points + ABOUT) and report.score != 100


def is_lowered(faulty: Report, mended: Report) -> bool:
    return faulty.score is not None and mended.score is not None and mended.score < faulty.score


def adds_up(report: Report) -> bool:
    def earned(mark: dict[str, float]) -> float:
        if mark["tests"] == 0:
            return mark["points"]
        if mark["partial"]:
            return mark["points"] * round(10 * mark["passed"]) // (10 * mark["tests"])
        return mark["points"] if mark["passed"] > 0 and mark["failed"] == 0 else 0

    ruleless = sum(cut["points"] for cut in report.deductions if not cut["rule"])
    return (all(mark["earned"] == earned(mark) for mark in report.marks)
            and sum(mark["points"] for mark in report.marks) == 100
            and report.score == max(0, sum(mark["earned"] for mark in report.marks) - ruleless))


def passes_no_failed_rule(report: Report) -> bool:
    failed = {mark["rule"] for mark in report.marks if mark["failed"] > 0}
    failed |= {finding["rule"] for finding in report.failures + (report.json["advice"] or [])}
    return not failed & report.rules_in("passed")


def is_steady(first: Report, second: Report) -> bool:
    """Of a program with one edit, so that only a seed that found nothing can have missed a fault."""
    if first.score is None or second.score is None:
        return first.score == second.score
    if first.caught != second.caught:
        return True
    if first.has_memory_error != second.has_memory_error:
        return abs(first.score_by_rules - second.score_by_rules) <= SEED_POINTS
    return abs(first.score - second.score) <= SEED_POINTS
