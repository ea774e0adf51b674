"""Makes mutants of the right samples, checks them, and prints how true the verdicts and scores are."""

import argparse
import math
import os
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, Callable, Sequence, TypeVar

from verdicts import behaviour, floors, printing, trials
from verdicts.checking import Checker
from verdicts.measures import Tally
from verdicts.mutants import Mutant, choose_pairs, find_edits, interleave
from verdicts.samples import LANGUAGES, ROOT, SETS, Refusal, load_samples

Result = TypeVar("Result")
Call = tuple[Any, ...]

FULL = {"count": 500, "cases": 1000, "language": list(LANGUAGES.values())}
CI = {"count": 30, "cases": 200, "language": ["c", "python"]}
EXTRAS = ["originals", "pairs", "names", "seeds", "parts", "impostors", "slow", "checks"]


def whole_number(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench-verdicts", description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--set", choices=SETS, default="built-in", help="whose samples are mutated (default built-in)")
    add("--seed", type=whole_number, default=1, metavar="N", help="the seed of the mutants (default 1)")
    add("--count", type=whole_number, metavar="N", help="how many mutants that compile (default 500)")
    add("--program", type=Path, default=ROOT / "build/bin/gabarito", metavar="PATH", help="a built gabarito")
    add("--mutator", type=Path, default=ROOT / "build/bin/mutate", metavar="PATH", help="a built mutator")
    add("--jobs", type=whole_number, default=len(os.sched_getaffinity(0)), metavar="N",
        help="checks at once (default: all cores)")
    add("--exercise", action="append", metavar="NAME", help="only this exercise of the set; repeatable")
    add("--language", action="append", choices=LANGUAGES.values(), help="only this language; repeatable")
    add("--cases", type=whole_number, metavar="N", help="cases in each check (default 1000)")
    add("--share", type=whole_number, default=10, metavar="PERCENT",
        help="pairs, and second seeds, for each 100 mutants (default 10)")
    add("--skip", action="append", choices=EXTRAS, default=[], help="leave these out; repeatable")
    add("--confined", action="store_true", help="of the mutants, check only those under property 2 or 3")
    add("--ci", action="store_true", help="run a fixed share, and fail below bench/verdicts/floors.toml")
    options = parser.parse_args()
    for name, value in (CI if options.ci else FULL).items():
        if getattr(options, name) is None:
            setattr(options, name, value)
    for path in (options.program, options.mutator):
        if not (path.is_file() and os.access(path, os.X_OK)):
            parser.error(f"{path} is not a program")
    for exercise in set(options.exercise or []) - set(SETS[options.set]):
        parser.error(f"{exercise} is not one of {', '.join(SETS[options.set])}")
    if options.ci and options.set != "built-in":
        parser.error("the limits of --ci are for the built-in set")
    if 0 in (options.jobs, options.cases):
        parser.error("--jobs and --cases must be at least 1")
    return options


class Benchmark:
    def __init__(self, options: argparse.Namespace, pool: ProcessPoolExecutor) -> None:
        self.options = options
        self.pool = pool
        self.checker = Checker(options.program.resolve(), options.cases)
        self.samples = [sample for exercise in dict.fromkeys(options.exercise or SETS[options.set])
                        for sample in load_samples(exercise) if sample.language in options.language]
        if not self.samples:
            raise Refusal("no labelled sample has that exercise and language")
        self.exercises = list(dict.fromkeys(sample.exercise for sample in self.samples))
        self.tally = Tally()
        self.singles: list[trials.Single] = []
        self.broken = 0
        self.extra = math.ceil(options.count * options.share / 100)
        fresh = self.each("samples", trials.fresh_cases, [(sample,) for sample in self.samples])
        self.fresh = {sample.title: cases for sample, cases in zip(self.samples, fresh)}

    def each(self, title: str, trial: Callable[..., Result], calls: Sequence[Call]) -> list[Result]:
        start = time.monotonic()
        results = []
        for future in [self.pool.submit(trial, self.checker, *call) for call in calls]:
            results.append(future.result())
            if len(results) % 25 == 0 or len(results) == len(calls):
                seconds = time.monotonic() - start
                print(f"{title}: {len(results)} of {len(calls)}, {seconds:.0f} s", file=sys.stderr)
        return results

    def observe(self) -> list[tuple[Mutant, behaviour.Observation]]:
        """The mutants that compile, with what direct runs show."""
        mutator = self.options.mutator.resolve()
        waiting = floors.share(self.samples) if self.options.ci else interleave(
            self.samples, [find_edits(sample, mutator, self.options.seed) for sample in self.samples])
        observed: list[tuple[Mutant, behaviour.Observation]] = []
        while waiting and (wanted := self.options.count - len(observed)):
            batch, waiting = waiting[:wanted], waiting[wanted:]
            calls = [(mutant, self.fresh[mutant.sample.title]) for mutant in batch]
            for mutant, seen in zip(batch, self.each("direct runs", trials.try_directly, calls)):
                if seen.kind == behaviour.BROKEN:
                    self.broken += 1
                else:
                    observed.append((mutant, seen))
        return observed

    def run_singles(self) -> None:
        calls = [(mutant, seen, self.options.skip) for mutant, seen in self.observe()
                 if seen.extent.kind or not self.options.confined]
        self.singles = self.each("mutants", trials.try_single, calls)
        for single in self.singles:
            self.tally.single(single)

    def run_originals(self) -> None:
        reports = self.each("originals", trials.try_original, [(sample,) for sample in self.samples])
        for sample, report in zip(self.samples, reports):
            self.tally.original(sample, report)

    def faults(self) -> list[trials.Single]:
        return [single for single in self.singles if single.behaviour == behaviour.CHANGED]

    def run_pairs(self) -> None:
        faults = self.faults()
        chosen = choose_pairs([single.mutant for single in faults], self.extra, self.options.seed)
        calls = [(faults[one], faults[other], self.fresh[faults[one].mutant.sample.title])
                 for one, other in chosen]
        for pair in filter(None, self.each("pairs", trials.try_pair, calls)):
            self.tally.pair(pair)

    def run_seeds(self) -> None:
        chosen = random.Random(self.options.seed).sample(self.faults(), min(self.extra, len(self.faults())))
        reports = self.each("second seeds", trials.try_second_seed, [(single.mutant,) for single in chosen])
        for single, report in zip(chosen, reports):
            self.tally.second_seed(single, report)

    def run_parts(self) -> None:
        calls = [(sample, part) for sample in self.samples for part in sample.prints]
        for (sample, part), report in zip(calls, self.each("dropped parts", trials.try_without_part, calls)):
            self.tally.dropped_part(sample, part, report)

    def run_impostors(self) -> None:
        tried = self.each("impostors", trials.try_impostors, [(exercise,) for exercise in self.exercises])
        for exercise, reports in zip(self.exercises, tried):
            for kind, report in reports.items():
                self.tally.impostor(exercise, kind, report)

    def run_slow(self) -> None:
        calls = [(sample, self.fresh[sample.title]) for sample in self.samples
                 if sample.starter and sample.starter.slow and sample.name.startswith("solution")]
        for (sample, _), report in zip(calls, self.each("slow programs", trials.try_slow, calls)):
            self.tally.slow(sample.exercise, report)

    def run(self) -> None:
        if "originals" not in self.options.skip:
            self.run_originals()
        self.run_singles()
        extras = {"pairs": self.run_pairs, "seeds": self.run_seeds, "parts": self.run_parts,
                  "impostors": self.run_impostors, "slow": self.run_slow}
        for name, run in extras.items():
            if name not in self.options.skip:
                run()
        self.tally.total()


def main() -> int:
    options = parse_options()
    pool = ProcessPoolExecutor(options.jobs)
    try:
        benchmark = Benchmark(options, pool)
        if "checks" in options.skip:
            benchmark.observe()
            return 0
        benchmark.run()
    except Refusal as refusal:
        print(f"bench-verdicts: {refusal}", file=sys.stderr)
        return 2
    finally:
        pool.shutdown(cancel_futures=True)
    print(printing.misses(benchmark.tally), end="")
    print(printing.figures(benchmark.tally, benchmark.singles, benchmark.broken, benchmark.exercises), end="")
    shortfalls = floors.shortfalls(benchmark.tally) if options.ci else []
    for shortfall in shortfalls:
        print(f"bench-verdicts: {shortfall}", file=sys.stderr)
    return 1 if shortfalls else 0


if __name__ == "__main__":
    sys.exit(main())
