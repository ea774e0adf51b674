"""Decides what an edit did, by running the mutant beside its original on cases of another seed."""

import functools
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from verdicts.direct import Program, Run, digest, write_whole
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
"""A mutant that has used up a limit on each of so many cases is taken to do so always."""

METHOD = digest([Path(__file__).with_name(name).read_bytes() for name in ("behaviour.py", "direct.py")])


@dataclass(frozen=True)
class FreshCases:
    scored: list[bytes]
    advisory: list[bytes]


def meaning(sample: Sample, run: Run) -> str:
    """An output, less the form that the exercise forgives."""
    if sample.output == "exact":
        return re.sub(r"(?m)[ \t]+$", "", run.output).rstrip("\n")
    text = run.output
    for pattern in sample.forgiven:
        text = re.sub(pattern, "", text)
    lines = [re.sub(r"\W", "", line) for line in re.sub(r"-(?=\d)", "minus", text).splitlines()]
    return "".join(sorted(lines) if sample.output == "values-in-any-order" else lines)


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


def compare(program: Program, fresh: FreshCases) -> str:
    if not program.build():
        return BROKEN
    sample = program.sample
    scored, advisory = cases_for(program, fresh)
    original = right_runs(sample, sample.files, scored)
    readings = [right_runs(sample, under_reading(sample, reading), scored) for reading in sample.readings]
    mean = functools.partial(meaning, sample)

    rivals = [original, *readings]
    runs: list[Run] = []
    outputs = set()
    for number, case in enumerate(scored):
        runs.append(program.run(case))
        outputs.add(mean(runs[-1]))
        rivals = [rival for rival in rivals if mean(rival[number]) == mean(runs[-1])]
        if not rivals and len(outputs) > 1:
            return CHANGED
        if not rivals and sum(run.end == "stopped" for run in runs) == MOST_STOPS:
            break
    if not rivals:
        return NO_JOB
    if rivals[0] is not original:
        return READING
    right = right_runs(sample, sample.files, advisory)
    if any(mean(program.run(case)) != mean(run) for case, run in zip(advisory, right)):
        return ADVICE
    return SAME if runs == original else FORM


def observe(program: Program, fresh: FreshCases) -> str:
    return cached(program, fresh, lambda: compare(program, fresh))


def replay(program: Program, counterexamples: list[bytes]) -> str | None:
    """What a check's counterexamples show when they are run directly, if anything."""
    sample = program.sample
    original, mutant = built(sample, sample.files), built(sample, program.files)
    if any(meaning(sample, mutant.run(case)) != meaning(sample, original.run(case))
           for case in counterexamples):
        return CHANGED
    if sample.language in ("c", "cpp") and counterexamples:
        sanitized = Program(sample, program.files, sanitized=True)
        if sanitized.build() and any(sanitized.run(case).end == "failed" for case in counterexamples):
            return MEMORY
    return None


def can_tell_apart(one: Program, other: Program, fresh: FreshCases) -> bool:
    def search() -> str:
        stops = 0
        first, second = built(one.sample, one.files), built(other.sample, other.files)
        for case in cases_for(one, fresh)[0]:
            runs = first.run(case), second.run(case)
            if meaning(one.sample, runs[0]) != meaning(one.sample, runs[1]):
                return "yes"
            stops += runs[0].end == "stopped"
            if stops == MOST_STOPS:
                break
        return "no"

    return cached(one, (other.files, fresh), search) == "yes"
