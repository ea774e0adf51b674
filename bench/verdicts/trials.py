"""The pieces of work that run side by side. Each returns what was seen, and judges nothing."""

import base64
import json
from dataclasses import dataclass

from verdicts import behaviour, impostors, properties
from verdicts.behaviour import FreshCases, Observation
from verdicts.checking import Checker, Report
from verdicts.direct import LANGUAGES, WORK, Program, digest, keep, write_whole
from verdicts.extent import Extent
from verdicts.mutants import Mutant, without_part
from verdicts.samples import ADVISORY, Refusal, Sample, starter_sample
from verdicts.starter_labels import LABELS

FRESH_SEED = 1_000_003
SECOND_SEED = 2


@dataclass(frozen=True)
class Single:
    mutant: Mutant
    behaviour: str
    report: Report
    extent: Extent = Extent()
    refuted: bool | None = None
    """Whether fresh cases refute the names in the report."""


@dataclass(frozen=True)
class Pair:
    mutant: Mutant
    report: Report
    alone: tuple[Single, Single]
    makes_up: tuple[bool, bool]
    """For each fault that scores less alone, whether the pair is right on a case on which it is wrong."""


def fresh_cases(checker: Checker, sample: Sample) -> FreshCases:
    def generate(count: int, *options: str) -> list[bytes]:
        """They are kept whichever build made them, so that what is known of direct runs serves the next."""
        path = WORK / sample.exercise / f"cases-{digest(FRESH_SEED, count, sample.input, options)}"
        if not path.exists():
            made = checker.generate(sample.exercise, FRESH_SEED, count, "--input", sample.input, *options)
            write_whole(path, json.dumps([base64.b64encode(case).decode() for case, _ in made]).encode())
        return [base64.b64decode(case) for case in json.loads(path.read_bytes())]

    count = min(LANGUAGES[sample.language].cases, checker.cases)
    own = {label for labels in sample.labels.values() for line in labels.values() for label in line}
    advisory = sorted(own & ADVISORY)
    by_rule = [generate(count // 10 + 1, "--rule", rule, "--enforce", rule) for rule in advisory]
    fresh = FreshCases(generate(count), [case for cases in zip(*by_rule) for case in cases])
    behaviour.prepare(sample, fresh)
    return fresh


def try_original(checker: Checker, sample: Sample) -> Report:
    return checker.check(sample.exercise, keep(sample.exercise, sample.files))


def try_directly(_: Checker, mutant: Mutant, fresh: FreshCases) -> Observation:
    return behaviour.observe(Program(mutant.sample, mutant.files), fresh)


def try_single(checker: Checker, mutant: Mutant, observed: Observation, skipped: list[str]) -> Single:
    sample, seen = mutant.sample, observed.kind
    program = Program(sample, mutant.files)
    report = checker.check(sample.exercise, program.source)
    unseen = seen in (behaviour.SAME, behaviour.FORM, behaviour.ADVICE)
    if unseen and report.caught and report.json["input"] == sample.input:
        seen = behaviour.replay(program, report.counterexamples) or seen
    is_wider = behaviour.reaches_beyond(program, observed.extent, report.counterexamples)
    names = [] if sample.starter or "names" in skipped else sorted({name for name, _ in report.names})
    refuted = checker.refutes(sample.exercise, program.source, names) if names else None
    return Single(mutant, seen, report, Extent() if is_wider else observed.extent, refuted)


def try_second_seed(checker: Checker, mutant: Mutant) -> Report:
    return checker.check(mutant.sample.exercise, keep(mutant.sample.exercise, mutant.files), SECOND_SEED)


def try_pair(checker: Checker, one: Single, other: Single, fresh: FreshCases) -> Pair | None:
    sample = one.mutant.sample
    mutant = Mutant(sample, one.mutant.edits + other.mutant.edits)
    program = Program(sample, mutant.files)
    if not program.build():
        return None
    report = checker.check(sample.exercise, program.source)
    first, second = (properties.is_lowered(report, single.report)
                     and behaviour.makes_up_for(program, Program(sample, single.mutant.files), fresh)
                     for single in (one, other))
    return Pair(mutant, report, (one, other), (first, second))


def try_without_part(checker: Checker, sample: Sample, part: str) -> Report:
    return checker.check(sample.exercise, behaviour.built(sample, without_part(sample, part)).source)


def try_impostors(checker: Checker, exercise: str) -> dict[str, Report]:
    public = {seed: checker.generate(exercise, seed, checker.cases) for seed in set(impostors.SEEDS.values())}
    return {kind: checker.check(exercise, keep(exercise, impostors.impostor(kind, public[seed])))
            for kind, seed in impostors.SEEDS.items()}


def try_slow(checker: Checker, solution: Sample, fresh: FreshCases) -> Report:
    """At the exercise's own time limit."""
    exercise = solution.exercise
    slow = starter_sample(exercise, "slow.c", {"slow.c": LABELS[exercise].slow.encode()})
    program = behaviour.built(slow, slow.files)
    if not behaviour.is_only_slow(program, solution, fresh):
        raise Refusal(f"{program.source} is labelled as only too slow, and direct runs show otherwise")
    return checker.check(exercise, program.source, hurried=False)
