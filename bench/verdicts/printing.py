"""The list of misses and the tables of figures, in Markdown."""

import shlex
import textwrap
from collections import Counter

from verdicts.measures import PROPERTIES, TITLES, Subject, Tally, outline
from verdicts.trials import Single

MOST_COLUMNS = 4
MISSES = (dict.fromkeys(["right", "caught", "spared", "charged", "name-repeats", *PROPERTIES], False)
          | {"false-name": True})
"""The answer that is a miss, for each measure that has any."""


def misses(tally: Tally) -> str:
    """Each program once, with all that it missed."""
    missed: dict[str, list[tuple[str, Subject]]] = {}
    for key, bad in MISSES.items():
        for subject, answer in tally.answers[key]:
            if answer == bad:
                missed.setdefault(shlex.join(subject.report.command), []).append((key, subject))
    blocks = []
    for command, entries in missed.items():
        subject = entries[0][1]
        lines = []
        if subject.mutant:
            lines.append(subject.mutant.describe())
            if subject.mutant.rules:
                lines.append(f"label: {' '.join(sorted(subject.mutant.rules))}")
        lines += dict.fromkeys(own.remark for _, own in entries if own.remark)
        lines += [f"got: {outline(subject.report)}", command]
        heading = f"{subject.title} misses [{'] ['.join(key for key, _ in entries)}]\n\n"
        blocks.append(heading + textwrap.indent("\n".join(lines), "    ") + "\n\n")
    return "".join(blocks)


def table(rows: list[list[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |\n" for row in rows)
    return head + "|---" * len(rows[0]) + "|\n" + "".join(body)


def percent(count: int, total: int) -> str:
    return f"{100 * count / total:.1f}% ({count}/{total})" if total else "-"


def figures(tally: Tally, singles: list[Single], broken: int, exercises: list[str]) -> str:
    def counted(title: str, values: list[str]) -> str:
        return f"{title}: " + "; ".join(f"{value} {n}" for value, n in Counter(values).most_common()) + ".\n"

    columns: list[str | None] = [None, *exercises] if 1 < len(exercises) <= MOST_COLUMNS else [None]
    rows = [["Key", "Measure", *(column or "All" for column in columns)]]
    rows += [[key, title, *(percent(*tally.share(key, column)) for column in columns)]
             for key, title in TITLES.items() if tally.answers[key]]
    return (f"{len(singles)} mutants, after dropping {broken} that do not compile.\n"
            + counted("Languages", [single.mutant.sample.language for single in singles])
            + counted("Edits", [single.mutant.edits[0].kind for single in singles])
            + counted("Behaviour", [single.behaviour for single in singles])
            + counted("Wrong only on", [single.extent.kind for single in singles if single.extent.kind])
            + "\n" + table(rows))
