"""The structures of the benchmark, their faults, and the exercises that are made of them."""
import json
import subprocess
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

CORPUS = Path(__file__).resolve().parents[2] / "corpus/structures"
LONGEST = 100
LARGEST_VALUE = 99
PYTHON_MAIN = """

s = Structure()
for _ in range(int(input())):
    name, *arguments = input().split()
    answer = getattr(s, name)(*map(int, arguments))
    if answer is not None:
        print(answer)
"""
C_MAIN = r"""
#include <stdio.h>
#include <string.h>

int main(void) {
  int n, x;
  char name[16];
  start();
  scanf("%d", &n);
  while (n-- > 0 && scanf("%15s", name) == 1) {
BRANCHES  }
  return 0;
}
"""


@dataclass(frozen=True)
class Operation:
    name: str
    arguments: tuple[str, ...]
    answers: bool


@dataclass(frozen=True)
class Structure:
    file: str
    model: str
    keys: int
    operations: tuple[Operation, ...]
    faults: dict[str, list[str]]

    @property
    def is_python(self) -> bool:
        return self.file.endswith(".py")

    def source(self) -> str:
        return (CORPUS / "programs" / self.file).read_text()

    def largest(self, argument: str) -> int:
        return LARGEST_VALUE if argument == "value" else self.keys

    def written_faults(self) -> Iterator[tuple[str, str]]:
        for name, (before, after) in self.faults.items():
            if before not in self.source():
                raise ValueError(f"{self.file} lacks the text of {name}")
            yield name, self.source().replace(before, after, 1)

    def mutants(self, mutator: Path, seed: int) -> Iterator[tuple[str, str]]:
        listed = subprocess.run([mutator, str(seed), CORPUS / "programs" / self.file], capture_output=True,
                                check=True)
        source = self.source()
        for edit in json.loads(listed.stdout):
            changed = source[:edit["offset"]] + edit["replacement"] + source[edit["offset"] + edit["length"]:]
            yield f"mutant-{edit['kind']}-{edit['offset']}", changed

    def with_main(self, source: str) -> str:
        if self.is_python:
            return source + PYTHON_MAIN
        branches = ""
        for one in self.operations:
            call = f"{one.name}({'x' * len(one.arguments)})"
            read = 'scanf("%d", &x), ' * len(one.arguments)
            act = f'printf("%d\\n", {call})' if one.answers else call
            branches += f'    if (!strcmp(name, "{one.name}")) {read}{act};\n'
        return source + C_MAIN.replace("BRANCHES", branches)

    def write_exercise(self, folder: Path, has_calls: bool) -> None:
        """The solution is the plain model, and the description gives only the operations and their bounds."""
        folder.mkdir(parents=True)
        lines = []
        for one in self.operations:
            values = [f"{name}: int 0..{self.largest(name)}" for name in one.arguments]
            call = f"{'s.' if self.is_python else ''}{one.name}({', '.join(values)})"
            lines.append("    " + (call if has_calls else ", ".join([f'"{one.name}"', *values])))
        menu = "  either\n" + "\n  or\n".join(lines) + "\n"
        if has_calls:
            opening = "s = Structure()" if self.is_python else "start()"
            (folder / "calls.spec").write_text(f"{opening}\nrepeat 1..{LONGEST}\n{menu}")
        else:
            (folder / "input.spec").write_text(f"n: int 1..{LONGEST}\nrepeat n\n{menu}")
        suffix = Path(self.file).suffix if has_calls else ".py"
        model = (CORPUS / "models" / (self.model + suffix)).read_text()
        (folder / f"solution{suffix}").write_text(model if has_calls else model + PYTHON_MAIN)


def operation_of(written: str) -> Operation:
    name, *arguments = written.removesuffix(" ?").split()
    return Operation(name, tuple(arguments), written.endswith("?"))


def structures(kind: str = "faults") -> dict[str, Structure]:
    table = tomllib.loads((CORPUS / "structures.toml").read_text())
    return {file: Structure(file, one["model"], one["keys"], tuple(map(operation_of, one["operations"])),
                            one.get(kind, {})) for file, one in table.items()}
