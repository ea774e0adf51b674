"""Decides what an edit did, by running the mutant beside its original on cases of another seed."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, NamedTuple

from verdicts.direct import Program, Run, digest, write_whole
from verdicts.extent import Extent, Suspects
from verdicts.mutants import under_reading
from verdicts.samples import Files, Refusal, Sample

BROKEN = "does not compile"
SAME = "no difference seen"
FORM = "differs in forgiven form only"
READING = "right under another reading"
ADVICE = "differs on advisory rules only"
MEMORY = "memory error, with the right output"
CHANGED = "changes the answer"
NO_JOB = "output never changes"

MOST_STOPS = 8
"""A mutant that has used up a limit on each of its first so many cases is taken to do so always."""

METHOD = digest([Path(__file__).with_name(name).read_bytes()
                 for name in ("behaviour.py", "direct.py", "extent.py", "starter_labels.py")])


@dataclass(frozen=True)
class FreshCases:
    scored: list[bytes]
    advisory: list[bytes]


class Observation(NamedTuple):
    kind: str
    extent: Extent = Extent()


def meaning(sample: Sample, run: Run) -> str:
    """An output, less the form that the exercise forgives."""
    if sample.output == "exact":
        return re.sub(r"(?m)[ \t]+$", "", run.output).rstrip("\n")
    text = run.output
    for pattern in sample.forgiven:
        text = re.sub(pattern, "", text)
    lines = [re.sub(r"\W", "", line) for line in re.sub(r"-(?=\d)", "minus", text).splitlines()]
    return "".join(sorted(lines) if sample.output == "values-in-any-order" else lines)


def agrees(sample: Sample, case: bytes, run: Run, right: Run) -> bool:
    accepts = sample.starter and sample.starter.accepts
    if meaning(sample, run) == meaning(sample, right):
        return True
    return accepts(case.decode(), run.output) if accepts else False


def cached(program: Program, question: object, answer: Callable[[], str]) -> str:
    sample = program.sample
    comparison = sample.files, sample.forgiven, sample.readings, sample.input, sample.output
    key = digest(METHOD, comparison, question)
    path = program.source.with_name(f"known-{key}")
    if not path.exists():
        write_whole(path, answer().encode())
    return path.read_text()


def built(sample: Sample, files: Files) -> Program:
    program = Program(sample, files)
    if not program.build():
        raise Refusal(f"{program.source}, a form of {sample.title}, does not compile")
    return program


def right_runs(sample: Sample, files: Files, cases: list[bytes]) -> list[Run]:
    program = built(sample, files)

    def run_all() -> str:
        runs = [program.run(case) for case in cases]
        if any(run.end != "ok" for run in runs):
            raise Refusal(f"{program.source}, a right form of {sample.title}, fails when it is run directly")
        return json.dumps(runs)

    return [Run(*run) for run in json.loads(cached(program, cases, run_all))]


def cases_for(program: Program, fresh: FreshCases) -> tuple[list[bytes], list[bytes]]:
    return fresh.scored[:program.language.cases], fresh.advisory[:program.language.cases // 5]


def prepare(sample: Sample, fresh: FreshCases) -> None:
    """Runs the right forms once, before the workers need them."""
    scored, advisory = cases_for(Program(sample, sample.files), fresh)
    right_runs(sample, sample.files, advisory)
    for files in [sample.files] + [under_reading(sample, reading) for reading in sample.readings]:
        right_runs(sample, files, scored)


def compare(program: Program, fresh: FreshCases) -> Observation:
    """Stops as soon as more cases could tell nothing more."""
    if not program.build():
        return Observation(BROKEN)
    sample = program.sample
    scored, advisory = cases_for(program, fresh)
    original = right_runs(sample, sample.files, scored)
    readings = [right_runs(sample, under_reading(sample, reading), scored) for reading in sample.readings]

    rivals = [original, *readings]
    suspects = Suspects(sample.starter, scored)
    runs: list[Run] = []
    outputs = set()
    for number, (case, right) in enumerate(zip(scored, original)):
        runs.append(run := program.run(case))
        outputs.add(meaning(sample, run))
        rivals = [rival for rival in rivals if agrees(sample, case, run, rival[number])]
        # Wrong spacing is a matter for the cap on a wrong form, and not for the rules.
        if not agrees(sample, case, run, right) and run.output.split() != right.output.split():
            suspects.note_wrong(number, run.output, right.output)
            # Garbage from outside an array spoils cases by chance, whatever they have in common.
            if suspects and run.end == "ok" and agrees(sample, case, program.run(case), right):
                suspects.clear()
        if not rivals and len(outputs) > 1 and not suspects:
            break
        if len(runs) == MOST_STOPS and all(run.end == "stopped" for run in runs):
            break
    if not rivals:
        return Observation(CHANGED, suspects.extent()) if len(outputs) > 1 else Observation(NO_JOB)
    if rivals[0] is not original:
        return Observation(READING)
    if not all(agrees(sample, case, program.run(case), right)
               for case, right in zip(advisory, right_runs(sample, sample.files, advisory))):
        return Observation(ADVICE)
    return Observation(SAME if runs == original else FORM)


def observe(program: Program, fresh: FreshCases) -> Observation:
    kind, extent = json.loads(cached(program, fresh, lambda: json.dumps(compare(program, fresh))))
    return Observation(kind, Extent(*extent))


def replay(program: Program, counterexamples: list[bytes]) -> str | None:
    """What a check's counterexamples show when they are run directly, if anything."""
    sample = program.sample
    original, mutant = built(sample, sample.files), built(sample, program.files)
    if not all(agrees(sample, case, mutant.run(case), original.run(case)) for case in counterexamples):
        return CHANGED
    if sample.language in ("c", "cpp") and counterexamples:
        sanitized = Program(sample, program.files, sanitized=True)
        if sanitized.build() and any(sanitized.run(case).end == "failed" for case in counterexamples):
            return MEMORY
    return None


def reaches_beyond(program: Program, fault: Extent, counterexamples: list[bytes]) -> bool:
    """Whether it is wrong, when run directly, on one that lacks the fault's edge or operation."""
    labels = program.sample.starter
    holds = labels and (labels.edges | labels.operations).get(fault.label)
    beyond = [case for case in counterexamples if holds and not holds(case.decode())]
    return bool(beyond) and replay(program, beyond) == CHANGED


def makes_up_for(pair: Program, single: Program, fresh: FreshCases) -> bool:
    """Whether two faults together are right on some case on which one of them alone is wrong."""
    def search() -> str:
        sample = pair.sample
        both, alone = built(sample, pair.files), built(sample, single.files)
        cases = cases_for(pair, fresh)[0]
        return json.dumps(any(
            agrees(sample, case, both.run(case), right) and not agrees(sample, case, alone.run(case), right)
            for case, right in zip(cases, right_runs(sample, sample.files, cases))))

    return bool(json.loads(cached(pair, (single.files, fresh), search)))


def is_only_slow(program: Program, solution: Sample, fresh: FreshCases) -> bool:
    """Whether it is right on each case that it ends, up to the one on which it is stopped once too often."""
    cases = cases_for(Program(solution, solution.files), fresh)[0]
    stops = 0
    for number, (case, right) in enumerate(zip(cases, right_runs(solution, solution.files, cases)), 1):
        run = program.run(case)
        stops += run.end == "stopped"
        if run.end != "stopped" and not agrees(solution, case, run, right):
            return False
        if stops == MOST_STOPS:
            return number > stops
    return False
