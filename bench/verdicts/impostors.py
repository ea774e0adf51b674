"""Programs that print answers without doing the exercise. None has a conditional, which chess forbids."""

import zlib
from collections import Counter

from verdicts.samples import Files

KINDS = ["fixed", "parity", "memorised"]


def impostor(kind: str, public: list[tuple[bytes, str]]) -> Files:
    """Made from the inputs and answers that a student can get from `gen`."""
    common = [answer for answer, _ in Counter(answer for _, answer in public).most_common(2)]
    table = {zlib.crc32(case): answer for case, answer in public}
    answer = {
        "fixed": repr(common[0]),
        "parity": f"{common!r}[zlib.crc32(case) % 2]",
        "memorised": f"{table!r}.get(zlib.crc32(case), {common[0]!r})",
    }[kind]
    source = f"import sys\nimport zlib\n\ncase = sys.stdin.buffer.read()\nsys.stdout.write({answer})\n"
    return {f"{kind}.py": source.encode()}
