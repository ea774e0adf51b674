"""Run each of a package's validators with its flags, and accept what they all accept."""

import io
import os
import runpy
import sys

# Each is a path and its arguments.
PARTS: list[list[str]] = []


def status(part: str, arguments: list[str], given: bytes) -> object:
    path = os.path.join(os.path.dirname(os.path.abspath(__file__)), part)
    sys.argv = [path] + arguments
    sys.path.insert(0, os.path.dirname(path))
    sys.stdin = io.TextIOWrapper(io.BytesIO(given))
    try:
        runpy.run_path(path, run_name="__main__")
    except SystemExit as ending:
        return ending.code
    return 0


def main() -> None:
    arguments, given = sys.argv[1:], sys.stdin.buffer.read()
    for part, *own in PARTS:
        code = status(part, arguments + own, given)
        if code != 42:
            sys.exit(code if isinstance(code, int) else 1)
    sys.exit(42)


if __name__ == "__main__":
    main()
