"""How far a fault reaches: to rare inputs, one edge, one operation, one line of the answer, or further."""

from typing import NamedTuple

from verdicts.starter_labels import Labels

RARE = "rare inputs"
EDGE = "one edge"
OPERATION = "one operation"
LINE = "one line of the answer"

RARE_ONE_IN = 20
LEAST_WITHOUT = 20
"""So many inputs without an edge or an operation must be right before a fault is said to need it."""
MOST = 0.9


class Extent(NamedTuple):
    kind: str = ""
    """Empty for a fault that reaches further."""
    label: str = ""
    one_of: int = 0
    is_thorough: bool = False
    """Whether it spoils most of the inputs that have the operation or the line."""


class Suspects:
    """What a fault may still be confined to, as the cases go by. A built-in exercise has no labels."""

    def __init__(self, labels: Labels | None, cases: list[bytes]) -> None:
        self.total = len(cases)
        self.wrong = 0
        self.may_be_rare = labels is None
        self.cases: dict[Extent, set[int]] = {}
        """The cases that each may spoil."""
        if labels is None:
            return
        texts = [case.decode() for case in cases]
        edges, operations = ({name: {number for number, text in enumerate(texts) if holds(text)}
                              for name, holds in predicates.items()}
                             for predicates in (labels.edges, labels.operations))
        self.cases = {Extent(EDGE, name): own for name, own in edges.items()}
        # One that another cannot do without, as `pop` needs `push`, is never wrong alone.
        self.cases |= {Extent(OPERATION, name, len(operations)): own for name, own in operations.items()
                       if not any(other < own for other in operations.values())}
        self.cases = {extent: own for extent, own in self.cases.items()
                      if self.total - len(own) >= LEAST_WITHOUT}
        self.cases |= {Extent(LINE, str(line), labels.answer_lines): set(range(self.total))
                       for line in range(1, labels.answer_lines + 1)}

    def __bool__(self) -> bool:
        return self.may_be_rare or bool(self.cases)

    def clear(self) -> None:
        self.may_be_rare, self.cases = False, {}

    def note_wrong(self, number: int, output: str, right: str) -> None:
        self.wrong += 1
        self.may_be_rare = self.may_be_rare and RARE_ONE_IN * self.wrong <= self.total
        self.cases = {extent: own for extent, own in self.cases.items() if number in own
                      and (extent.kind != LINE or differs_only_in(int(extent.label), output, right))}

    def extent(self) -> Extent:
        """The one that fewest cases have, once all have been run."""
        if not self or not self.wrong:
            return Extent()
        if self.may_be_rare:
            return Extent(RARE, f"{self.wrong} of {self.total}")
        extent, own = min(self.cases.items(), key=lambda entry: len(entry[1]))
        return extent._replace(is_thorough=self.wrong >= MOST * len(own))


def differs_only_in(line: int, output: str, right: str) -> bool:
    """The line may also be missing."""
    lines, others = output.splitlines(), right.splitlines()
    del others[line - 1]
    return others in (lines, lines[:line - 1] + lines[line:])
