"""Runs clang-tidy on each C++ unit that has not already passed on this machine just as it is now.

A pass leaves an empty file, named by a digest of the unit, every header that it reads, its flags, the
configuration, the tool and this script. The digest does not depend on where the checkout lies.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Entry = dict[str, str]

SHELF_LIFE = 30 * 24 * 3600
# What the build does not compile is built beside a submission, by a course, or with libFuzzer.
FLAGS_APART = ["-std=c++20", "-I", ".", "-DGABARITO_FUZZ_TARGET=outputs"]


def entries_of(build: Path, sources: list[Path], compiler: str) -> list[Entry]:
    """The build's commands, and one for each source that they leave out."""
    entries: list[Entry] = json.loads((build / "compile_commands.json").read_bytes())
    entries = [entry for entry in entries if not entry["file"].endswith("/embedded_files.cpp")]
    covered = {entry["file"] for entry in entries}
    for unity in [file for file in covered if file.endswith(".cxx")]:
        covered.update(re.findall(r'(?m)^#include "(.*)"$', Path(unity).read_text(encoding="utf-8")))
    apart = sorted({str(source.absolute()) for source in sources} - covered)
    return entries + [
        {"directory": os.getcwd(), "file": file, "command": shlex.join([compiler, *FLAGS_APART, "-c", file])}
        for file in apart
    ]


class Tidy:
    def __init__(self, version: str, build: Path, sources: list[Path], stamps: Path) -> None:
        self.program = f"clang-tidy-{version}"
        self.stamps = stamps
        self.jobs = len(os.sched_getaffinity(0))
        self.database = build / "tidy/compile_commands.json"
        entries = entries_of(build, sources, f"clang++-{version}")
        self.database.parent.mkdir(exist_ok=True)
        self.database.write_text(json.dumps(entries), encoding="utf-8")
        self.commands: dict[str, list[str]] = defaultdict(list)
        for entry in entries:
            self.commands[entry["file"]].append(entry["command"])
        self.inputs = self.scan(f"clang-scan-deps-{version}")
        self.shared = [shutil.which(self.program) or self.program, ".clang-tidy", __file__]
        self.known: dict[tuple[str, int], str] = {}

    def scan(self, scanner: str) -> dict[str, set[str]]:
        """The files that each unit reads. One that cannot be preprocessed is absent."""
        command = [scanner, f"-compilation-database={self.database}", "-j", str(self.jobs)]
        rules = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8").stdout
        inputs: dict[str, set[str]] = defaultdict(set)
        scanned: dict[str, int] = defaultdict(int)
        for rule in rules.replace("\\\n", " ").splitlines():
            words = re.findall(r"(?:\\ |\S)+", rule.partition(": ")[2])
            files = [re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in words]
            inputs[files[0]].update(files)
            scanned[files[0]] += 1
        return {unit: inputs[unit] for unit, its in self.commands.items() if scanned[unit] == len(its)}

    @staticmethod
    def digest(text: bytes) -> str:
        return hashlib.sha256(text.replace(os.getcwdb(), b"\0")).hexdigest()

    def digest_of_file(self, file: str) -> str:
        state = (file, os.stat(file).st_ctime_ns)
        if state not in self.known:
            self.known[state] = self.digest(os.fsencode(file) + b"\n" + Path(file).read_bytes())
        return self.known[state]

    def stamp(self, unit: str) -> Path | None:
        if unit not in self.inputs:
            return None
        files = sorted(map(self.digest_of_file, [*self.shared, *self.inputs[unit]]))
        return self.stamps / self.digest("\n".join(self.commands[unit] + files).encode())

    def has_passed(self, unit: str) -> bool:
        stamp = self.stamp(unit)
        return stamp is not None and stamp.exists()

    def check(self, unit: str) -> bool:
        stamp = self.stamp(unit)
        command = [self.program, "--quiet", "--config-file=.clang-tidy", f"-p={self.database.parent}", unit]
        said = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if said.returncode != 0:
            print(f"{unit} failed:", said.stdout.decode(errors="replace"), sep="\n", flush=True)
            return False
        # A file that was edited meanwhile may have been read in either form.
        if stamp is not None and stamp == self.stamp(unit):
            stamp.touch()
        return True

    def run(self, everything: bool) -> bool:
        self.stamps.mkdir(parents=True, exist_ok=True)
        for stamp in self.stamps.iterdir():
            if time.time() - stamp.stat().st_mtime > SHELF_LIFE:
                stamp.unlink(missing_ok=True)
        units = [unit for unit in self.commands if everything or not self.has_passed(unit)]
        print(f"{self.program}: {len(units)} of {len(self.commands)} units to check", flush=True)
        with ThreadPoolExecutor(self.jobs) as pool:
            return all(list(pool.map(self.check, units)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="also the units that have passed")
    parser.add_argument("--llvm", required=True, help="the major version of clang-tidy")
    parser.add_argument("--build", type=Path, required=True, help="the folder of compile_commands.json")
    parser.add_argument("--stamps", type=Path, required=True, help="the folder in which passes are kept")
    parser.add_argument("sources", type=Path, nargs="*", help="files to check even if the build lacks them")
    options = parser.parse_args()
    return 0 if Tidy(options.llvm, options.build, options.sources, options.stamps).run(options.all) else 1


if __name__ == "__main__":
    sys.exit(main())
