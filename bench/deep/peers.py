"""Runs one peer on one faulty program, in a process of its own, since a program in C may crash it.

    peers.py STRUCTURE PROGRAM SEED CASES sequences|hypothesis|hypothesis-shrinks

It prints a dot before each case and `!` at the first that fails, and then the length of the shortest.
`sequences` takes the cases of `rc::state` from stdin.
"""
import ctypes
import os
import runpy
import signal
import sys
from typing import Any, Callable

from structures import CORPUS, LONGEST, Operation, Structure, structures

PATIENCE_SECONDS = 0.1


class Race:
    """The program beside its model."""

    def __init__(self, structure: Structure, path: str) -> None:
        self.structure = structure
        self.make_model = runpy.run_path(str(CORPUS / "models" / f"{structure.model}.py"))["Structure"]
        self.operations = {one.name: one for one in structure.operations}
        self.shortest = 0
        if structure.is_python:
            self.make_program = runpy.run_path(path)["Structure"]
            signal.signal(signal.SIGVTALRM, lambda *_: 1 // 0)
        else:
            library = ctypes.CDLL(path)
            self.make_program = lambda: (library.start(), library)[1]

    def start(self) -> None:
        if not self.shortest:
            os.write(1, b".")
        self.length = 0
        self.model = self.make_model()
        self.program = self.guarded(self.make_program)

    def guarded(self, act: Callable[[], Any]) -> Any:
        signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE_SECONDS)
        try:
            return act()
        except Exception:
            if not self.shortest:
                os.write(1, b"!")
            self.shortest = max(1, min(self.shortest or self.length, self.length))
            raise AssertionError from None
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def step(self, name: str, arguments: list[int]) -> None:
        def compare() -> None:
            answer = getattr(self.program, name)(*arguments)
            assert answer == due or not self.operations[name].answers

        self.length += 1
        due = getattr(self.model, name)(*arguments)
        self.guarded(compare)


def run_sequences(race: Race) -> None:
    for line in sys.stdin:
        race.start()
        for name, *arguments in map(str.split, line.split(";")[:-1]):
            race.step(name, [int(one) for one in arguments])


def run_hypothesis(race: Race, seed: int, cases: int, shrinks: bool) -> None:
    """Each operation has a rule with new keys, and one with keys from the bundle of those stored."""
    import hypothesis
    from hypothesis import stateful, strategies

    stored: Any = stateful.Bundle("stored")

    def rule_of(operation: Operation, is_new: bool) -> Any:
        stores = is_new and operation == race.structure.operations[0]

        def act(_machine: Any, **given: int) -> Any:
            race.step(operation.name, [given[name] for name in operation.arguments])
            return stateful.multiple(*(given[name] for name in given if name != "value")) if stores else None

        act.__name__ = f"{operation.name}_{is_new}"
        drawn: Any = {name: stored if name != "value" and not is_new
                      else strategies.integers(0, race.structure.largest(name))
                      for name in operation.arguments}
        return stateful.rule(**drawn, targets=(stored,) if stores else ())(act)

    def start(machine: Any) -> None:
        stateful.RuleBasedStateMachine.__init__(machine)
        race.start()

    rules = [rule_of(one, is_new) for one in race.structure.operations
             for is_new in (True, False) if is_new or one.arguments]
    members = {"__init__": start, **{rule.__name__: rule for rule in rules}}
    machine: Any = type("Machine", (stateful.RuleBasedStateMachine,), members)
    phases = [hypothesis.Phase.generate, *[hypothesis.Phase.shrink] * shrinks]
    settings = hypothesis.settings(max_examples=cases, stateful_step_count=LONGEST, database=None,
                                   phases=phases, deadline=None, report_multiple_bugs=False,
                                   suppress_health_check=list(hypothesis.HealthCheck))
    run: Any = stateful.run_state_machine_as_test
    run(hypothesis.seed(seed)(machine), settings=settings)


def main() -> None:
    file, path, seed, cases, peer = sys.argv[1:]
    race = Race(structures()[file], path)
    try:
        if peer == "sequences":
            run_sequences(race)
        else:
            run_hypothesis(race, int(seed), int(cases), peer.endswith("shrinks"))
    except AssertionError:
        print(race.shortest)


if __name__ == "__main__":
    main()
