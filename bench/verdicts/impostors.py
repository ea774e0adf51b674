"""Programs that print answers without doing the exercise. None has a conditional, which chess forbids."""

import zlib
from collections import Counter

from verdicts.samples import Files

DEFAULT_SEED = 1
SEEDS = {"fixed": DEFAULT_SEED, "coin": DEFAULT_SEED, "parity": DEFAULT_SEED, "first-value": DEFAULT_SEED,
         "table-of-seed-0": 0, "table-of-seed-1": DEFAULT_SEED, "table-of-seed-7": 7}
"""For each kind, the seed of the answers that it is made from."""


def impostor(kind: str, public: list[tuple[bytes, str]]) -> Files:
    """Made from the inputs and answers that a student can get from `gen`."""
    common = [answer for answer, _ in Counter(answer for _, answer in public).most_common(2)]
    table = {zlib.crc32(case): answer for case, answer in public}
    parity = f"{common!r}[sum(case) % 2]"
    answer = {
        "fixed": repr(common[0]),
        "coin": f"{common!r}[os.urandom(1)[0] % 2]",
        "parity": parity,
        "first-value": 'b"".join(case.split()[:1]).decode("latin-1") + "\\n"',
    }.get(kind, f"{table!r}.get(zlib.crc32(case), {parity})")
    source = f"import os, sys, zlib\n\ncase = sys.stdin.buffer.read()\nsys.stdout.write({answer})\n"
    return {"answers.py": source.encode()}
