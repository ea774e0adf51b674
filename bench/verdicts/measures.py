"""Holds each report against what is known of its program, and counts."""

import shlex
from collections import defaultdict
from dataclasses import dataclass, field

from verdicts import behaviour, extent, properties
from verdicts.checking import Report
from verdicts.mutants import Mutant
from verdicts.samples import POINTS, Sample
from verdicts.trials import SECOND_SEED, Pair, Single

TITLES = {
    "right": "Right samples that score 100",
    "caught": "Caught, of those that change behaviour",
    "spared": "Not failed, of those that do not",
    "charged": "A rule of the edited line is failed",
    "named": "Named",
    "false-name": "Falsely named: fresh cases refute the name",
    "name-elsewhere": "Named for a rule that is not the line's",
    "name-repeats": "Names that a second seed repeats",
    "1-impostors": "Property 1: fixed, guessed or memorised answers score 25 at most",
    "1-mutants": "Property 1: mutants whose output never changes score 25 at most",
    "2-edge": "Property 2: wrong only on an edge scores 60 to 90",
    "2-slow": "Property 2: only too slow scores 55 to 80",
    "2-rare": "Property 2: wrong only on rare inputs scores 60 or more, and under 100",
    "3-share": "Property 3: one wrong operation or line costs about its share and the last rule",
    "3-part": "Property 3: a part of the output that is left out costs about its rules' points",
    "4-mending": "Property 4: mending one of two faults does not lower the score",
    "4-sum": "Property 4: the marks follow from the tests, and add up to the score",
    "4-passed": "Property 4: no rule with a failing test or a finding is shown as passed",
    "5-seed": "Property 5: a second seed moves the score by 5 at most",
    "mutants": "Mutants that breach none of the five properties",
    "programs": "The same, of all programs of which more was asked than 4-sum and 4-passed",
}
PROPERTIES = [key for key in TITLES if key[0].isdigit()]
OF_EVERY_REPORT = ["4-sum", "4-passed"]


@dataclass(frozen=True)
class Subject:
    exercise: str
    title: str
    report: Report
    mutant: Mutant | None = None
    remark: str = ""


@dataclass
class Tally:
    """For each key of TITLES, the subjects of which it was asked, with the answer."""

    answers: dict[str, list[tuple[Subject, bool]]] = field(default_factory=lambda: defaultdict(list))
    mutants: list[Subject] = field(default_factory=list)

    def note(self, key: str, subject: Subject, answer: bool) -> None:
        self.answers[key].append((subject, answer))

    def share(self, key: str, exercise: str | None = None) -> tuple[int, int]:
        answers = [answer for subject, answer in self.answers[key] if exercise in (None, subject.exercise)]
        return sum(answers), len(answers)

    def marks(self, subject: Subject, report: Report) -> None:
        if report.score is not None:
            self.note("4-sum", subject, properties.adds_up(report))
        self.note("4-passed", subject, properties.passes_no_failed_rule(report))

    def original(self, sample: Sample, report: Report) -> None:
        subject = Subject(sample.exercise, sample.title, report)
        self.marks(subject, report)
        self.note("right", subject, report.score == 100)

    def single(self, single: Single) -> None:
        report, rules, seen, fault = single.report, single.mutant.rules, single.behaviour, single.extent
        subject = subject_of(single.mutant, report, f"{seen}, on {fault.kind}: {fault.label}" if fault.kind
                             else seen)
        self.mutants.append(subject)
        self.marks(subject, report)
        if seen not in (behaviour.CHANGED, behaviour.NO_JOB, behaviour.MEMORY):
            self.note("spared", subject, report.verdict == ("other-reading" if seen == behaviour.READING
                                                            else "accepted"))
            return
        self.note("caught", subject, report.caught)
        if seen == behaviour.NO_JOB:
            self.note("1-mutants", subject, properties.earns_little(report))
        elif fault.kind == extent.EDGE:
            self.note("2-edge", subject, properties.is_fair_to_edge(report))
        elif fault.kind == extent.RARE:
            self.note("2-rare", subject, properties.is_fair_to_rare(report))
        elif fault.kind:
            self.note("3-share", subject, properties.costs_its_share(report, fault))
        if not rules or seen == behaviour.MEMORY:
            return
        if seen == behaviour.CHANGED:
            self.note("charged", subject, bool(report.charged & rules))
        self.note("named", subject, bool(report.names))
        elsewhere = any(rule not in rules for _, rule in report.names)
        self.note("name-elsewhere", subject, elsewhere)
        self.note("false-name", subject, elsewhere if single.refuted is None else single.refuted)

    def second_seed(self, single: Single, again: Report) -> None:
        first = single.report
        subject = subject_of(single.mutant, first, f"with --seed {SECOND_SEED}: {outline(again)}")
        self.marks(subject, again)
        self.note("5-seed", subject, properties.is_steady(first, again))
        if first.names:
            self.note("name-repeats", subject, set(first.names) <= set(again.names))

    def pair(self, pair: Pair) -> None:
        """A breach counts against the mutant that mending leaves."""
        self.marks(subject_of(pair.mutant, pair.report, "two faults"), pair.report)
        remark = (f"with a second fault: {outline(pair.report)}\n{pair.mutant.describe()}\n"
                  + shlex.join(pair.report.command))
        for single, makes_up in zip(pair.alone, pair.makes_up):
            if not makes_up:
                self.note("4-mending", subject_of(single.mutant, single.report, remark),
                          not properties.is_lowered(pair.report, single.report))

    def dropped_part(self, sample: Sample, part: str, report: Report) -> None:
        points = sum(POINTS[rule] for rule in sample.parts[part])
        subject = Subject(sample.exercise, f"{sample.title} without its {part}", report,
                          remark=f"{' '.join(sample.parts[part])} are worth {points}")
        self.marks(subject, report)
        self.note("3-part", subject, properties.costs_about(report, points))

    def impostor(self, exercise: str, kind: str, report: Report) -> None:
        subject = Subject(exercise, f"{exercise}, {kind}", report)
        self.marks(subject, report)
        self.note("1-impostors", subject, properties.earns_little(report))

    def slow(self, exercise: str, report: Report) -> None:
        subject = Subject(exercise, f"{exercise}, too slow", report)
        self.marks(subject, report)
        self.note("2-slow", subject, properties.is_fair_to_slowness(report))

    def total(self) -> None:
        asked = {subject.report.path: subject for key in PROPERTIES if key not in OF_EVERY_REPORT
                 for subject, _ in self.answers[key]}
        breaching = {subject.report.path: subject for key in PROPERTIES
                     for subject, holds in self.answers[key] if not holds}
        self.answers["mutants"] = [(mutant, mutant.report.path not in breaching) for mutant in self.mutants]
        self.answers["programs"] = [(subject, path not in breaching)
                                    for path, subject in (asked | breaching).items()]


def subject_of(mutant: Mutant, report: Report, remark: str) -> Subject:
    return Subject(mutant.sample.exercise, mutant.sample.title, report, mutant, remark)


def outline(report: Report) -> str:
    lists = {"marks": [f"{mark['rule']}={mark['earned']}/{mark['points']}" for mark in report.marks
                       if mark["earned"] < mark["points"]],
             "less": [f"{cut['reason']}={cut['points']}" for cut in report.deductions if not cut["rule"]],
             "named": [name for name, _ in report.names]}
    parts = [f"{title} {' '.join(words)}" for title, words in lists.items() if words]
    return ", ".join([report.verdict, f"score {report.score}", *parts])
