"""What `--ci` demands."""

import json
import tomllib
from pathlib import Path

from verdicts.measures import TITLES, Tally
from verdicts.mutants import Edit, Mutant
from verdicts.samples import Sample


def share(samples: list[Sample]) -> list[Mutant]:
    """One random draw, kept: a seed draws others whenever the table of edits changes, and floors on so few
    mutants would then measure the draw."""
    by_title = {sample.title: sample for sample in samples}
    mutants = []
    for line in Path(__file__).with_name("share.jsonl").read_text().splitlines():
        edit = json.loads(line)
        if sample := by_title.get(edit.pop("sample")):
            mutants.append(Mutant(sample, (Edit(**edit),)))
    return mutants


def shortfalls(tally: Tally) -> list[str]:
    """A measure that was asked of no program falls short too."""
    limits = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
    found = []
    for side, sign in (("least", 1), ("most", -1)):
        for key, limit in limits[side].items():
            count, total = tally.share(key)
            if total == 0 or sign * (100 * count - limit * total) < 0:
                found.append(f"{TITLES[key]}: {count} of {total}, and it must be at {side} {limit}%")
    return found
