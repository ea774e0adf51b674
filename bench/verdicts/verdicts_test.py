"""The labels fit the samples, mutants are told apart rightly, and each measure can fail."""

import unittest
from pathlib import Path
from typing import Any

from verdicts import behaviour, extent, floors
from verdicts.checking import Report
from verdicts.direct import Program
from verdicts.extent import Extent, Suspects
from verdicts.measures import PROPERTIES, Tally
from verdicts.mutants import Edit, Mutant, under_reading
from verdicts.samples import ROOT, SETS, STARTERS, Refusal, load_samples, read_labels
from verdicts.starter_labels import LABELS
from verdicts.trials import Pair, Single


def edited(exercise: str, name: str, old: str, new: str) -> Mutant:
    sample = next(sample for sample in load_samples(exercise) if sample.name == name)
    offset = sample.files[name].index(old.encode())
    line = sample.files[name].count(b"\n", 0, offset) + 1
    return Mutant(sample, (Edit("operator", name, line, 0, offset, len(old.encode()), new),))


def report(score: int, rules: dict[str, str], *failures: tuple[str, str | None]) -> Report:
    """Its marks add up."""
    marks = [{"rule": rule, "points": points, "earned": points * passed, "passed": passed, "tests": 1,
              "failed": 1 - passed, "partial": False}
             for rule, points, passed in [("kept", score, 1), ("lost", 100 - score, 0)]]
    json: dict[str, Any] = {
        "verdict": "accepted" if score == 100 else "wrong-answer", "score": score, "rules": rules,
        "failures": [{"rule": rule, "mistake": mistake, "line": None} for rule, mistake in failures],
        "advice": [], "deductions": [], "marks": marks}
    return Report(json, Path(repr(json)), [])


def answered(tally: Tally, answer: bool) -> set[str]:
    return {key for key, answers in tally.answers.items() if any(own == answer for _, own in answers)}


class Labels(unittest.TestCase):
    def test_fit_the_samples_as_they_are(self) -> None:
        for exercise in SETS["built-in"]:
            for sample in load_samples(exercise):
                self.assertLessEqual(set(sample.prints), set(sample.parts))
                for reading in sample.readings:
                    self.assertNotEqual(under_reading(sample, reading), sample.files)

    def test_cover_every_starter_on_stdin_and_read_its_examples(self) -> None:
        # This benchmark's programs read stdin. scripts/bench-calls has the starters with calls.
        specs = {folder.name: "".join(map(Path.read_text, folder.glob("*.spec")))
                 for folder in STARTERS.iterdir() if not (folder / "calls.spec").exists()}
        self.assertEqual(set(LABELS), {name for name, spec in specs.items() if "\nfile " not in spec})
        for name, labels in LABELS.items():
            example = (STARTERS / name / "examples/1.in").read_text()
            self.assertFalse(all([holds(example) for holds in labels.edges.values()]), name)
            if labels.accepts:
                self.assertTrue(labels.accepts(example, (STARTERS / name / "examples/1.out").read_text()))
                self.assertFalse(labels.accepts(example, "5 5\n"))

    def test_are_refused_when_stale_or_incomplete(self) -> None:
        with self.assertRaisesRegex(Refusal, "has changed.*2d711642b726b044"):
            read_labels("a.c", b"x", {"sha256": "0", "lines": {"C1": "1"}})
        with self.assertRaisesRegex(Refusal, "line 1 has no label"):
            read_labels("a.c", b"x", {"sha256": "2d711642b726b044", "lines": {}})


class Behaviour(unittest.TestCase):
    def seen(self, exercise: str, name: str, old: str, new: str) -> str:
        examples = (ROOT / "corpus/examples" / exercise).iterdir()
        cases = {path.stem: path.read_bytes() for path in sorted(examples) if path.suffix != ".out"}
        advisory = [cases.pop("starting-king")] if exercise == "checkers" else []
        mutant = edited(exercise, name, old, new)
        return behaviour.compare(Program(mutant.sample, mutant.files),
                                 behaviour.FreshCases(list(cases.values()), advisory)).kind

    def test_of_each_kind_is_told_apart(self) -> None:
        for old, new, expected in [("i <= 6", "i < 7", behaviour.SAME), ("%s: %d", "%s:%d", behaviour.FORM),
                                   ("i < 64", "i < 56", behaviour.CHANGED), ("i++", "i+", behaviour.BROKEN),
                                   ("contagem[peca]++", "for (;;)", behaviour.NO_JOB)]:
            self.assertEqual(self.seen("chess", "right_counter_array.c", old, new), expected, new)
        self.assertEqual(self.seen("diagonal6", "right_classes.py", "-1 - i", "+i"), behaviour.READING)
        self.assertEqual(self.seen("checkers", "right_script.py", "for j in range(n)", "for j in []"),
                         behaviour.ADVICE)

    def test_is_shown_by_a_counterexample_only_if_it_is_one(self) -> None:
        board = (ROOT / "corpus/examples/chess/opening.in").read_bytes()
        for old, new, expected in [("i < 64", "i < 63", behaviour.CHANGED), ("i < 64", "i != 64", None)]:
            mutant = edited("chess", "right_counter_array.c", old, new)
            self.assertEqual(behaviour.replay(Program(mutant.sample, mutant.files), [board]), expected)


class Extents(unittest.TestCase):
    sums = [f"{a} {sign} {b}\n".encode() for a in (0, 3, 8, 9, 12) for sign in "+-*/" for b in (2, 5)]

    def of(self, old: str, new: str, cases: list[bytes] = sums) -> Extent:
        mutant = edited("calculator", "solution.c", old, new)
        return behaviour.compare(Program(mutant.sample, mutant.files), behaviour.FreshCases(cases, [])).extent

    def test_is_the_narrowest_that_holds_every_wrong_case(self) -> None:
        self.assertEqual(self.of("a + b", "a - b"), Extent(extent.OPERATION, "+", 4, True))
        self.assertEqual(self.of("a * b", "a * 2"), Extent(extent.OPERATION, "*", 4, False))
        self.assertEqual(self.of("a - b", "a < b ? 0 : a - b")[:2], (extent.EDGE, "a negative result"))
        self.assertEqual(self.of("op == '+'", "op != '+'"), Extent())

    def test_is_refuted_only_by_a_wrong_case_beyond_it(self) -> None:
        mutant = edited("leap-year", "solution.c", "% 100", "% 99")
        program, fault = Program(mutant.sample, mutant.files), Extent(extent.EDGE, "another multiple of 100")
        self.assertFalse(behaviour.reaches_beyond(program, fault, [b"100\n", b"392\n"]))
        self.assertTrue(behaviour.reaches_beyond(program, fault, [b"396\n"]))

    def test_needs_enough_cases_beyond_it(self) -> None:
        self.assertEqual(self.of("a + b", "a - b", self.sums[:16]), Extent())

    def test_is_rare_up_to_one_case_in_twenty(self) -> None:
        suspects = Suspects(None, self.sums)
        kinds = []
        for number in range(3):
            suspects.note_wrong(number, "1", "2")
            kinds.append(suspects.extent().kind)
        self.assertEqual(kinds, [extent.RARE, extent.RARE, ""])

    def test_is_a_line_that_is_wrong_or_missing(self) -> None:
        outputs = "a\nx\nc", "a\nc", "a\nx\nx", ""
        found = [extent.differs_only_in(2, output, "a\nb\nc\n") for output in outputs]
        self.assertEqual(found, [True, True, False, False])


class Measures(unittest.TestCase):
    mutant = edited("checkers", "right_all_in_main.c", "!= 'o'", "== 'o'")
    fair = report(95, {"C5": "failed"}, ("C5", "destination-unchecked"))

    def breached(self, given: Report, fault: Extent = Extent(), seen: str = behaviour.CHANGED) -> set[str]:
        tally = Tally()
        tally.single(Single(self.mutant, seen, given, fault))
        return answered(tally, False) & {"caught", "spared", *PROPERTIES}

    def test_of_one_fault(self) -> None:
        self.assertEqual(self.breached(self.fair), set())
        self.assertEqual(self.breached(report(100, {})), {"caught"})
        self.assertEqual(self.breached(self.fair, seen=behaviour.SAME), {"spared"})
        for score, expected in [(25, set()), (26, {"1-mutants"})]:
            self.assertEqual(self.breached(report(score, {}), seen=behaviour.NO_JOB), expected)

    def test_each_range_has_its_ends(self) -> None:
        for fault, key, least, most in [(Extent(extent.EDGE), "2-edge", 60, 90),
                                        (Extent(extent.RARE), "2-rare", 60, 99),
                                        (Extent(extent.OPERATION, "+", 4, True), "3-share", 49, 78),
                                        (Extent(extent.LINE, "1", 3, False), "3-share", 42, 99)]:
            fair = [score for score in range(101) if key not in self.breached(report(score, {}), fault)]
            self.assertEqual(fair, list(range(least, most + 1)), fault)

    def test_a_cap_is_set_apart_but_must_add_up(self) -> None:
        capped = report(70, {})
        capped.json["score"] = 50
        self.assertEqual(self.breached(capped, Extent(extent.EDGE)), {"2-edge", "4-sum"})
        capped.json["deductions"] = [{"rule": None, "reason": "cap", "points": 20}]
        self.assertEqual(self.breached(capped, Extent(extent.EDGE)), set())

    def test_marks_follow_from_tests(self) -> None:
        changes: list[tuple[dict[str, Any], set[str]]] = [
            ({"failed": 1}, {"4-sum", "4-passed"}), ({"tests": 2}, set()),
            ({"tests": 2, "partial": True}, {"4-sum"})]
        for change, expected in changes:
            given = report(70, {"kept": "passed"})
            given.marks[0].update(change)
            self.assertEqual(self.breached(given), expected, change)
        self.assertEqual(self.breached(report(95, {"C6": "passed"}, ("C6", None))), {"4-passed"})

    def test_fresh_cases_outrank_the_label_in_judging_a_name(self) -> None:
        tally = Tally()
        elsewhere = report(85, {"C6": "failed"}, ("C6", "a"))
        tally.single(Single(self.mutant, behaviour.CHANGED, elsewhere, refuted=False))
        tally.single(Single(self.mutant, behaviour.CHANGED, self.fair, refuted=True))
        self.assertEqual([answer for _, answer in tally.answers["false-name"]], [False, True])

    def test_of_the_other_properties(self) -> None:
        fair, worse = (Single(self.mutant, behaviour.CHANGED, own) for own in (self.fair, report(90, {})))
        tally = Tally()
        tally.pair(Pair(self.mutant, self.fair, (fair, worse), (False, True)))
        tally.second_seed(worse, report(100, {}))
        tally.second_seed(worse, report(85, {}))
        tally.dropped_part(self.mutant.sample, "winner", self.fair)
        self.assertEqual(answered(tally, False), set())

        tally.impostor("checkers", "fixed", report(26, {}))
        tally.slow("primes", report(81, {}))
        tally.pair(Pair(self.mutant, self.fair, (fair, worse), (False, False)))
        tally.second_seed(worse, report(84, {}))
        tally.dropped_part(self.mutant.sample, "winner", report(79, {}))
        self.assertEqual(answered(tally, False), {"1-impostors", "2-slow", "3-part", "4-mending", "5-seed"})
        tally.single(fair)
        tally.single(worse)
        tally.total()
        self.assertTrue(any("five properties: 1 of 2" in line for line in floors.shortfalls(tally)))
