"""What `--ci` demands."""

import tomllib
from pathlib import Path

from verdicts.measures import TITLES, Tally


def shortfalls(tally: Tally) -> list[str]:
    """A measure that was asked of no program falls short too."""
    limits = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
    found = []
    for side, sign in (("least", 1), ("most", -1)):
        for key, limit in limits[side].items():
            count, total = tally.share(key)
            if total == 0 or sign * (100 * count - limit * total) < 0:
                found.append(f"{TITLES[key]}: {count} of {total}, and it must be at {side} {limit}%")
    return found
