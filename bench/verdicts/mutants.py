"""Faulty forms of the samples: with one edit, with two, or without a part of the output."""

import json
import random
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from verdicts.samples import ADVISORY, PLUMBING, Files, Refusal, Sample


@dataclass(frozen=True)
class Edit:
    kind: str
    file: str
    line: int
    other_line: int
    offset: int
    length: int
    replacement: str


@dataclass(frozen=True)
class Mutant:
    sample: Sample
    edits: tuple[Edit, ...]

    @property
    def files(self) -> Files:
        files = dict(self.sample.files)
        for edit in sorted(self.edits, key=lambda edit: -edit.offset):
            old = files[edit.file]
            files[edit.file] = old[:edit.offset] + edit.replacement.encode() + old[edit.offset + edit.length:]
        return files

    @property
    def rules(self) -> set[str]:
        """The scored rules of the lines that were edited. Plumbing has none, and nor has a starter."""
        labels = {label for edit in self.edits for line in (edit.line, edit.other_line) if line
                  for label in self.sample.labels[edit.file].get(line, ())}
        return labels - ADVISORY - {PLUMBING}

    def describe(self) -> str:
        text = []
        for edit in self.edits:
            before = self.sample.files[edit.file].decode().splitlines()
            after = Mutant(self.sample, (edit,)).files[edit.file].decode().splitlines()
            changed = [(old, new) for old, new in zip(before, after) if old != new]
            text.append(f"{edit.file}:{edit.line}, {edit.kind}")
            text += [f"- {old.expandtabs(4)}" for old, _ in changed]
            text += [f"+ {new.expandtabs(4)}" for _, new in changed]
        return "\n".join(text)


def find_edits(sample: Sample, mutator: Path, seed: int) -> list[Edit]:
    """All of a sample's edits, in the seed's order."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in sample.files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        edits = json.loads(subprocess.check_output([str(mutator), str(seed), folder]))
    return [Edit(**edit) for edit in edits if edit["file"] in sample.labels]


def interleave(samples: list[Sample], edits: list[list[Edit]]) -> list[Mutant]:
    """In an order of which any beginning draws on each sample by its share."""
    placed = [((number + 0.5) / sample.share, Mutant(sample, (edit,)))
              for sample, own in zip(samples, edits) for number, edit in enumerate(own)]
    return [mutant for _, mutant in sorted(placed, key=lambda entry: entry[0])]


def choose_pairs(mutants: list[Mutant], count: int, seed: int) -> list[tuple[int, int]]:
    """Places in `mutants` of two faults in one sample. None is used twice."""
    def can_join(one: Mutant, other: Mutant) -> bool:
        first, second = one.edits[0], other.edits[0]
        apart = (first.file != second.file or first.offset + first.length < second.offset
                 or second.offset + second.length < first.offset)
        return one.sample.title == other.sample.title and apart

    left = random.Random(seed).sample(range(len(mutants)), len(mutants))
    pairs: list[tuple[int, int]] = []
    while left and len(pairs) < count:
        one = left.pop()
        other = next((other for other in left if can_join(mutants[one], mutants[other])), None)
        if other is not None:
            left.remove(other)
            pairs.append((one, other))
    return pairs


def without_part(sample: Sample, part: str) -> Files:
    name, dropped = sample.prints[part]
    lines = enumerate(sample.files[name].split(b"\n"), 1)
    return sample.files | {name: b"\n".join(b"" if number in dropped else line for number, line in lines)}


def under_reading(sample: Sample, reading: str) -> Files:
    old, new = (text.encode() for text in sample.readings[reading])
    if sum(source.count(old) for source in sample.files.values()) != 1:
        raise Refusal(f"{sample.title}: the text to replace for {reading} must occur once")
    return {name: source.replace(old, new) for name, source in sample.files.items()}
