"""The right samples of both sets, the labels of their lines, and the rules that the labels name."""

import hashlib
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from verdicts.starter_labels import LABELS, Labels

ROOT = Path(__file__).resolve().parents[2]
SETS = {"built-in": ["checkers", "diagonal6", "chess"], "starters": list(LABELS)}
STARTERS = ROOT / "corpus/exercises"
LANGUAGES = {".c": "c", ".cpp": "cpp", ".py": "python", ".js": "javascript", ".java": "java"}
PLUMBING = "plumbing"

Files = dict[str, bytes]


class Refusal(Exception):
    """Why the benchmark cannot go on."""


@dataclass(frozen=True)
class Sample:
    exercise: str
    name: str
    language: str
    files: Files
    labels: dict[str, dict[int, frozenset[str]]]
    """By source file and line. A starter's lines have none."""
    share: int = 1
    output: str = "exact"
    input: str = "stdin"
    data_file: str = "input"
    forgiven: list[str] = field(default_factory=list)
    readings: dict[str, list[str]] = field(default_factory=dict)
    prints: dict[str, tuple[str, set[int]]] = field(default_factory=dict)
    """The file and the lines that print each part of the output."""
    parts: dict[str, list[str]] = field(default_factory=dict)
    """The rules whose results each part shows."""

    @property
    def starter(self) -> Labels | None:
        return LABELS.get(self.exercise)

    @property
    def title(self) -> str:
        return f"{self.exercise}/{self.name}"


def read_rules() -> tuple[dict[str, int], set[str]]:
    """The published points of each rule, and the advisory rules."""
    page = (ROOT / "docs/reference/rules.md").read_text()
    table = re.findall(r"(?m)^\| ([A-Z]\d+) +\| (\d+)(, if enforced)?", page)
    return {rule: int(points) for rule, points, _ in table}, {rule for rule, _, advisory in table if advisory}


POINTS, ADVISORY = read_rules()


def line_numbers(ranges: str) -> set[int]:
    """Of a text such as "3 7-9"."""
    ends = [part.split("-") for part in ranges.split()]
    return {line for end in ends for line in range(int(end[0]), int(end[-1]) + 1)}


def read_labels(title: str, source: bytes, table: dict[str, Any]) -> dict[int, frozenset[str]]:
    digest = hashlib.sha256(source).hexdigest()[:16]
    if digest != table["sha256"]:
        raise Refusal(f"{title} has changed: label it again in corpus/labels, with sha256 = \"{digest}\"")
    labels: dict[int, frozenset[str]] = {}
    for label, ranges in table["lines"].items():
        if label != PLUMBING and label not in POINTS:
            raise Refusal(f"{title}: {label} is not in the tables of docs/reference/rules.md")
        for line in line_numbers(ranges):
            labels[line] = labels.get(line, frozenset()) | {label}
    for line, text in enumerate(source.split(b"\n"), 1):
        if line not in labels and re.search(rb"\w", text):
            raise Refusal(f"{title}: line {line} has no label")
    return labels


def call_name(exercise: str) -> str:
    return str(STARTERS / exercise) if exercise in LABELS else exercise


def read_files(path: Path) -> Files:
    return {file.name: file.read_bytes() for file in (sorted(path.iterdir()) if path.is_dir() else [path])}


def starter_sample(exercise: str, name: str, files: Files) -> Sample:
    sources = [file for file in files if Path(file).suffix in LANGUAGES]
    settings = tomllib.loads((STARTERS / exercise / "exercise.toml").read_text())
    return Sample(exercise, name, LANGUAGES[Path(sources[0]).suffix], files, {file: {} for file in sources},
                  output=settings.get("output", "exact"), forgiven=LABELS[exercise].prompts)


def load_samples(exercise: str) -> list[Sample]:
    if exercise in LABELS:
        folder = STARTERS / exercise
        return [starter_sample(exercise, str(path.relative_to(folder)), read_files(path))
                for path in [*folder.glob("solution*"), *sorted(folder.glob("right/*"))]]
    folder = ROOT / "corpus/submissions" / exercise
    expected = tomllib.loads((folder / "expected.toml").read_text())
    labelled = tomllib.loads((ROOT / f"corpus/labels/{exercise}.toml").read_text())
    samples = []
    for name, table in labelled["samples"].items():
        files = read_files(folder / name)
        tables = table["files"]
        samples.append(Sample(
            exercise=exercise,
            name=name,
            language=LANGUAGES[Path(next(iter(tables))).suffix],
            share=table["share"],
            files=files,
            labels={file: read_labels(f"{exercise}/{name}: {file}", files[file], tables[file])
                    for file in tables},
            output=labelled["output"],
            input=expected[name].get("input", "stdin:lines"),
            data_file=table.get("data_file", "input"),
            forgiven=table.get("forgiven", []),
            readings=table.get("readings", {}),
            prints={part: (file, line_numbers(ranges))
                    for file in tables for part, ranges in tables[file].get("prints", {}).items()},
            parts=labelled["parts"],
        ))
    return samples
