"""Calls the program under test, and reads its reports."""

import base64
import hashlib
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from verdicts.direct import digest, write_whole
from verdicts.samples import Refusal, call_name

TIME_LIMIT = "0.25"
"""Many times what a right sample needs. At the default of 1 s, mutants that hang take most of the time."""


@dataclass(frozen=True)
class Report:
    json: dict[str, Any]
    path: Path
    command: list[str]

    @property
    def verdict(self) -> str:
        return str(self.json["verdict"])

    @property
    def score(self) -> float | None:
        score: float | None = self.json["score"]
        return score

    @property
    def failures(self) -> list[dict[str, Any]]:
        return list(self.json["failures"] or [])

    @property
    def caught(self) -> bool:
        return self.verdict not in ("accepted", "unchecked")

    def rules_in(self, state: str) -> set[str]:
        return {rule for rule, own in (self.json["rules"] or {}).items() if own == state}

    @property
    def charged(self) -> set[str]:
        return self.rules_in("failed")

    @property
    def marks(self) -> list[dict[str, Any]]:
        return list(self.json["marks"] or [])

    @property
    def deductions(self) -> list[dict[str, Any]]:
        return list(self.json["deductions"] or [])

    @property
    def has_memory_error(self) -> bool:
        return any(cut["reason"] == "memory-error" for cut in self.deductions)

    @property
    def score_by_rules(self) -> float:
        """The score before the deduction for a memory error, and before the caps."""
        taken: int = sum(cut["points"] for cut in self.deductions if cut["reason"] in ("memory-error", "cap"))
        return (self.score or 0) + taken

    @property
    def names(self) -> list[tuple[str, str]]:
        """Each named mistake, with its rule."""
        return [(failure["mistake"], failure["rule"]) for failure in self.failures if failure["mistake"]]

    @property
    def counterexamples(self) -> list[bytes]:
        inputs = [failure["input_base64"] for failure in self.failures]
        return [base64.b64decode(text) for text in inputs if text]


class Checker:
    def __init__(self, program: Path, cases: int) -> None:
        self.program = program
        self.cases = cases
        self.version = hashlib.sha256(program.read_bytes()).hexdigest()

    def call(self, arguments: list[str], allowed: tuple[int, ...], folder: Path | str) -> bytes:
        done = subprocess.run([str(self.program), *arguments], capture_output=True, cwd=folder)
        if done.returncode not in allowed:
            raise Refusal(f"{self.program} {' '.join(arguments)} ended with status {done.returncode}:\n"
                          + done.stderr.decode(errors="replace"))
        return done.stdout

    def check(self, exercise: str, source: Path, seed: int = 1, hurried: bool = True) -> Report:
        """A report is kept beside the source, and serves again for the same program and options."""
        arguments = ["check", call_name(exercise), str(source), "--seed", str(seed),
                     "--cases", str(self.cases), "--reveal", "case"]
        arguments += ["--time-limit", TIME_LIMIT] * hurried
        path = source.with_name(f"report-{digest(self.version, arguments)}.json")
        if not path.exists():
            quiet = ["--format", "json", "--lang", "en", "--jobs", "1"]
            write_whole(path, self.call(arguments + quiet, (0, 1), source.parent))
        return Report(json.loads(path.read_bytes()), path, [str(self.program), *arguments])

    def refutes(self, exercise: str, source: Path, names: list[str]) -> bool | None:
        """Whether the program acts unlike those mistakes on fresh cases; None if they cannot tell."""
        tool = self.program.with_name("refute")
        if not tool.exists():
            raise Refusal(f"{tool} is missing: build the target refute beside the program")
        path = source.with_name(f"refuted-{digest(self.version, names)}")
        if not path.exists():
            done = subprocess.run([tool, exercise, source, *names], stdout=subprocess.PIPE, check=True)
            write_whole(path, done.stdout)
        return {"holds": False, "refuted": True, "unknown": None}[path.read_text().strip()]

    def generate(self, exercise: str, seed: int, count: int, *options: str) -> list[tuple[bytes, str]]:
        """Inputs, each with its answer."""
        with tempfile.TemporaryDirectory() as folder:
            arguments = ["gen", call_name(exercise), "--seed", str(seed), "--cases", str(count)]
            self.call([*arguments, "--out", "cases", *options], (0,), folder)
            inputs = sorted(path for path in Path(folder, "cases").iterdir() if path.suffix != ".out")
            return [(path.read_bytes(), path.with_suffix(".out").read_text()) for path in inputs]
