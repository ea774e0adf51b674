"""Builds and runs programs without Gabarito, so that what they do is known apart from its opinion."""

import hashlib
import os
import resource
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, NoReturn

from verdicts.samples import ROOT, Files, Sample

WORK = ROOT / "build/verdicts"
SCRATCH = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
"""A run whose files are on a disk takes four times as long."""
OUTPUT_BYTES = 1 << 20
WALL_SECONDS = 60
SANITIZE = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
NATIVE = ["-w", "-ftrivial-auto-var-init=pattern", "-o", "{out}/program"]


class Language(NamedTuple):
    build: list[str]
    run: list[str]
    """Empty for Python, which runs in a fork of this process."""
    seconds: float
    cases: int


LANGUAGES = {
    "c": Language(["gcc", *NATIVE], ["{out}/program"], 0.1, 300),
    "cpp": Language(["g++", *NATIVE], ["{out}/program"], 0.2, 300),
    "python": Language([], [], 0.3, 200),
    "javascript": Language(["node", "--check"], ["node", "{main}"], 1, 50),
    "java": Language(["javac", "-J-XX:TieredStopAtLevel=1", "-d", "{out}"],
                     ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", "{out}", "Main"], 2, 30),
}


class Run(NamedTuple):
    end: str
    """One of "ok", "failed" and "stopped", which is by a limit."""
    output: str


def digest(*things: object) -> str:
    return hashlib.sha256(repr(things).encode()).hexdigest()[:12]


def write_whole(path: Path, content: bytes) -> None:
    """Another worker may be reading or writing the same file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=WORK, delete=False) as file:
        file.write(content)
    os.replace(file.name, path)


def keep(exercise: str, files: Files) -> Path:
    """Writes a program under build/, and returns the folder that is its submission."""
    folder = WORK / exercise / digest(files) / "source"
    for name, content in files.items():
        if not (folder / name).exists():
            write_whole(folder / name, content)
    return folder


@dataclass
class Program:
    """A form of `sample`, which takes its input in the same way."""

    sample: Sample
    files: Files
    sanitized: bool = False

    def __post_init__(self) -> None:
        self.language = LANGUAGES[self.sample.language]
        self.source = keep(self.sample.exercise, self.files)
        self.sources = [str(self.source / name) for name in self.sample.labels]
        self.out = self.source.with_name("built-" + digest(self.language.build, self.sanitized))

    def build(self) -> bool:
        if not self.language.build:
            try:
                self.code = compile(Path(self.sources[0]).read_bytes(), self.sources[0], "exec")
            except SyntaxError:
                return False
            return True
        if not (self.out / "status").exists():
            self.out.mkdir(exist_ok=True)
            command = [word.format(out=self.out) for word in self.language.build] + SANITIZE * self.sanitized
            status = subprocess.run(command + self.sources, capture_output=True).returncode
            write_whole(self.out / "status", b"%d" % status)
        return (self.out / "status").read_bytes() == b"0"

    def run(self, case: bytes) -> Run:
        with tempfile.TemporaryDirectory(dir=SCRATCH) as folder:
            Path(folder, self.sample.data_file).write_bytes(case)
            with tempfile.TemporaryFile(dir=SCRATCH) as output:
                child = os.fork()
                if child == 0:
                    self.become(folder, output.fileno())
                status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
                output.seek(0)
                text = output.read()
        if -status in (signal.SIGPROF, signal.SIGALRM) or len(text) >= OUTPUT_BYTES:
            return Run("stopped", "")
        return Run("ok" if status == 0 else "failed", text.decode(errors="replace"))

    def become(self, folder: str, output: int) -> NoReturn:
        """Turns a new child into the program. Its timers and limits last through exec."""
        status = 1
        try:
            os.chdir(folder)
            channel = self.sample.input.partition(":")[0]
            os.dup2(os.open(self.sample.data_file if channel == "stdin" else os.devnull, os.O_RDONLY), 0)
            os.dup2(output, 1)
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
            resource.setrlimit(resource.RLIMIT_FSIZE, (OUTPUT_BYTES, OUTPUT_BYTES))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            signal.setitimer(signal.ITIMER_PROF, self.language.seconds * (10 if self.sanitized else 1))
            signal.alarm(WALL_SECONDS)
            arguments = [self.sample.data_file] if channel == "argv" else []
            if self.language.run:
                command = [word.format(out=self.out, main=self.sources[0]) for word in self.language.run]
                os.execvpe(command[0], command + arguments, os.environ | {"ASAN_OPTIONS": "detect_leaks=0"})
            sys.argv = self.sources + arguments
            sys.stdin = open(0, encoding="utf-8", closefd=False)
            with open(1, "w", encoding="utf-8", closefd=False) as sys.stdout:
                exec(self.code, {"__name__": "__main__"})
            status = 0
        finally:
            os._exit(status)
