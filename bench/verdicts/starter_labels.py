"""Model-labelled, from each starter's statement and description alone: its edges and its operations."""

import math
import re
from dataclasses import dataclass, field
from typing import Callable

Predicates = dict[str, Callable[[str], bool]]


@dataclass(frozen=True)
class Labels:
    edges: Predicates
    operations: Predicates = field(default_factory=dict)
    """Whether an input holds each."""
    answer_lines: int = 0
    """How many lines every answer has, each with one value, if that is more than one."""
    accepts: Callable[[str, str], bool] | None = None
    """Of an input and an output, where other outputs than the solution's are right too."""
    prompts: list[str] = field(default_factory=list)
    slow: str = ""
    """A model-written program that is right but too slow, where the inputs are large enough for one."""


def integers(text: str) -> list[int]:
    return [int(word) for word in re.findall(r"-?\d+", text)]


def grades(text: str) -> list[float]:
    return [float(word) for word in text.split()[:-1]]


def is_average(text: str, output: str) -> bool:
    printed = re.findall(r"-?\d+(?:\.\d+)?", output)
    return len(printed) == 1 and abs(float(printed[0]) - sum(grades(text)) / len(grades(text))) <= 0.006


def is_pair(text: str, output: str) -> bool:
    _, target, *numbers = text.split()
    pair = output.split()
    return len(pair) == len(set(pair) & set(numbers)) == 2 and sum(map(int, pair)) == int(target)


def word_among(word: str) -> Callable[[str], bool]:
    return lambda text: word in text.split()


def repeats(values: list[int] | list[float]) -> bool:
    return len(set(values)) < len(values)


def squares(text: str) -> str:
    return "".join(text.split()[2:])


def moves(text: str) -> list[list[int]]:
    return [integers(line) for line in text.splitlines()[1 + integers(text)[0]:-1]]


def stack_sizes(text: str) -> list[int]:
    """After each command."""
    sizes = [0]
    for line in text.splitlines()[1:]:
        sizes.append(sizes[-1] + line.startswith("push") - line.startswith("pop"))
    return sizes[1:]


LABELS = {
    "average": Labels({
        "one grade": lambda text: len(grades(text)) == 1,
        "50 grades": lambda text: len(grades(text)) == 50,
        "a grade of 0": lambda text: 0 in grades(text),
        "a grade of 10": lambda text: 10 in grades(text),
        "two equal grades": lambda text: repeats(grades(text)),
    }, accepts=is_average, prompts=["Digite a nota: "]),
    "calculator": Labels({
        "a zero": lambda text: "0" in text.split(),
        "a million": lambda text: "1000000" in text.split(),
        "equal numbers": lambda text: text.split()[0] == text.split()[2],
        "a negative result": lambda text: "-" in text and integers(text)[0] < integers(text)[1],
        "a result past 32 bits": lambda text: "*" in text and math.prod(integers(text)) >= 2**31,
    }, operations={sign: word_among(sign) for sign in "+-*/"}),
    "checkers-backward": Labels({
        "the smallest board": lambda text: integers(text)[0] == 8,
        "the largest board": lambda text: integers(text)[0] == 12,
        "one move": lambda text: len(moves(text)) == 1,
    }, answer_lines=3),
    "digit-sum": Labels({
        "a negative number": lambda text: int(text) < 0,
        "zero": lambda text: int(text) == 0,
        "one digit": lambda text: abs(int(text)) < 10,
        "60 digits": lambda text: abs(int(text)) >= 10**59,
        "past 32 bits": lambda text: abs(int(text)) >= 2**31,
    }),
    "leap-year": Labels({
        "the first year": lambda text: int(text) == 1,
        "the last year": lambda text: int(text) == 9999,
        "a multiple of 400": lambda text: int(text) % 400 == 0,
        "another multiple of 100": lambda text: int(text) % 400 in (100, 200, 300),
    }),
    "minesweeper": Labels({
        "one row": lambda text: integers(text)[0] == 1,
        "one column": lambda text: integers(text)[1] == 1,
        "20 rows": lambda text: integers(text)[0] == 20,
        "20 columns": lambda text: integers(text)[1] == 20,
        "no mine": lambda text: "#" not in squares(text),
        "no free square": lambda text: "." not in squares(text),
    }),
    "pair-sum": Labels({
        "two numbers": lambda text: integers(text)[0] == 2,
        "200 numbers": lambda text: integers(text)[0] == 200,
        "a number at a bound": lambda text: bool({1, 1000} & set(integers(text)[2:])),
        "a target at a bound": lambda text: integers(text)[1] in (1, 2000),
        "a target that is twice a number": lambda text: integers(text)[1] / 2 in integers(text)[2:],
    }, accepts=is_pair),
    "palindrome": Labels({
        "one letter": lambda text: len(text.strip()) == 1,
        "80 letters": lambda text: len(text.strip()) == 80,
        "equal letters only": lambda text: len(set(text.strip())) == 1,
    }),
    "parentheses": Labels({
        "one pair": lambda text: len(text.strip()) == 2,
        "100 pairs": lambda text: len(text.strip()) == 200,
        "no nesting": lambda text: "((" not in text,
    }),
    "primes": Labels({
        "the number 1": lambda text: integers(text)[0] == 1,
        "the number 2": lambda text: integers(text)[0] <= 2 <= integers(text)[1],
        "the largest start": lambda text: integers(text)[0] == 100_000,
        "a range of one number": lambda text: repeats(integers(text)),
        "the widest range": lambda text: integers(text)[1] - integers(text)[0] == 50,
    }, slow="""\
#include <stdio.h>

static int primes_up_to(int last) {
  int primes = 0;
  for (int n = 1; n <= last; n++) {
    int divisors = 0;
    for (int d = 1; d <= n; d++) divisors += n % d == 0;
    primes += divisors == 2;
  }
  return primes;
}

int main(void) {
  int a, b;
  scanf("%d %d", &a, &b);
  printf("%d\\n", primes_up_to(b) - primes_up_to(a - 1));
  return 0;
}
"""),
    "sorting": Labels({
        "one number": lambda text: integers(text)[0] == 1,
        "100 numbers": lambda text: integers(text)[0] == 100,
        "a negative number": lambda text: "-" in text,
        "a zero": lambda text: 0 in integers(text),
        "two equal numbers": lambda text: repeats(integers(text)[1:]),
        "a number at a bound": lambda text: bool({-1000, 1000} & set(integers(text))),
    }),
    "stack": Labels({
        "one command": lambda text: integers(text)[0] == 1,
        "60 commands": lambda text: integers(text)[0] == 60,
        "a number at a bound": lambda text: bool({0, 99} & set(integers(text)[1:])),
        "two equal numbers": lambda text: repeats(integers(text)[1:]),
        "an empty stack": lambda text: 0 in stack_sizes(text),
    }, operations={command: word_among(command) for command in ("push", "pop", "size")}),
    "word-count": Labels({
        "one line": lambda text: text.count("\n") == 1,
        "ten lines": lambda text: text.count("\n") == 10,
        "a line of 80 characters": lambda text: any(len(line) == 80 for line in text.splitlines()),
        "a line with no word": lambda text: any(not line.split() for line in text.splitlines()),
        "two spaces in a row": lambda text: "  " in text,
        "a space at an end": lambda text: any(line != line.strip() for line in text.splitlines()),
    }),
}
