"""Compare two outputs word by word, as the default output validator of Kattis packages does.

As in any exercise, no tolerance applies to a whole number, and -0.00 is 0.00.
"""

import math
import re
import sys
from decimal import Decimal

FLAGS = sys.argv[4:]


def tolerance(flag: str) -> float:
    """Return -1 where none is set."""
    given = [float(value) for name, value in zip(FLAGS, FLAGS[1:]) if name in (flag, "float_tolerance")]
    return given[-1] if given else -1


def number(word: bytes) -> float:
    return float(word) if re.fullmatch(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", word) else math.nan


def agree(right: bytes, given: bytes) -> bool:
    if right == given or ("case_sensitive" not in FLAGS and right.lower() == given.lower()):
        return True
    if re.fullmatch(rb"[-+]?\d+", right) and number(given).is_integer():
        return max(ABSOLUTE, RELATIVE) >= 0 and Decimal(right.decode()) == Decimal(given.decode())
    if right.lstrip(b"-") == given.lstrip(b"-") and number(right) == 0:
        return True
    error = abs(number(right) - number(given))
    return error <= ABSOLUTE or (RELATIVE >= 0 and error <= RELATIVE * abs(number(right)))


def words(output: bytes) -> list[bytes]:
    return re.findall(rb"\s+|\S+", output) if "space_change_sensitive" in FLAGS else output.split()


ABSOLUTE = tolerance("float_absolute_tolerance")
RELATIVE = tolerance("float_relative_tolerance")
with open(sys.argv[2], "rb") as answer:
    expected = words(answer.read())
printed = words(sys.stdin.buffer.read())
sys.exit(42 if len(expected) == len(printed) and all(map(agree, expected, printed)) else 43)
