"""Makes the calls on stdin to a module in Python. harness/execute/streams.hpp describes what it prints."""

from __future__ import annotations

import ast
import io
import itertools
import numbers
import os
import re
import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping, MappingView, Set
from importlib.machinery import SourceFileLoader
from time import perf_counter
from types import CodeType, ModuleType
from typing import Any

# A function's class, its parameters, and whether it is given, by its name.
Table = dict[str, list[tuple[str, list[str], bool]]]

TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[^\s,()\[\]="]+(?:\(| ?=)?|[()\[\]]')
ESCAPE = re.compile(r"\\(.)")
ESCAPES = {code: f"\\x{code:02x}" for code in range(32)} | {9: "\\t", 10: "\\n", 34: '\\"', 92: "\\\\"}
CONSTANTS = {"None": None, "True": True, "False": False, "unset": None}
CONTAINERS = {"tuple(": tuple, "set(": set, "dict(": dict}
OPERATORS: dict[str, Callable[..., Any]] = {
    "@not(": lambda one: not one,
    "@less(": lambda one, other: one < other,
    "@equal(": lambda one, other: one == other,
    "@add(": lambda one, other: one + other,
    "@multiply(": lambda one, other: one * other,
    "@modulo(": lambda one, other: one % other if other else 0,
}
CHANGEABLE = (list, dict, set, tuple)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SHORT_CASE = 2000
DEEPEST = 50
LONGEST_ITERATOR = 1_000_000
LOST = object()

compiled: dict[tuple[str, bytes], list[tuple[CodeType, bool]]] = {}


def names_in(node: ast.AST, kind: type = ast.expr_context) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, kind)}


def defines(statement: ast.stmt) -> bool:
    """`if __name__ == "__main__":` is false here, so what it holds does not matter."""
    return any(isinstance(part, (*DEFINITIONS, ast.Import, ast.ImportFrom)) for part in ast.walk(statement))


def without_try_outs(tree: ast.Module) -> list[ast.stmt]:
    """Leaves out what reads, prints or uses the file's own functions, unless they need what it sets."""
    if all(map(defines, tree.body)):
        return tree.body
    own = {part.name for part in tree.body if isinstance(part, DEFINITIONS)}
    needed: set[str] = set()
    for part in ast.walk(tree):
        if isinstance(part, ast.FunctionDef):
            local = {one.arg for one in ast.walk(part) if isinstance(one, ast.arg)}
            local |= names_in(part, ast.Store)
            declared = {name for one in ast.walk(part) if isinstance(one, ast.Global) for name in one.names}
            needed |= names_in(part) - local | declared
    kept: list[ast.stmt] = []
    for statement in reversed(tree.body):
        used = names_in(statement)
        targets = getattr(statement, "targets", [getattr(statement, "target", ast.Pass())])
        changed = names_in(statement, ast.Store).union(*map(names_in, targets))
        is_set_up = "input" not in used and (
            isinstance(getattr(statement, "value", None), ast.Lambda)
            or not used & {*own, "print", "exit", "quit", "sys"}
            or "print" not in used and bool(changed & (needed | own))
            or isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Name)
        )
        if defines(statement) or is_set_up:
            kept.append(statement)
            needed |= set() if defines(statement) else used
    return kept[::-1]


def pieces_of(path: str) -> list[tuple[CodeType, bool]]:
    """The file's outermost statements, each with whether it must succeed."""
    source = SourceFileLoader("", path).get_data(path)
    if (path, source) not in compiled:
        tree = ast.parse(source, path)
        flags = compile(tree, path, "exec", dont_inherit=True).co_flags if b"__future__" in source else 0
        flags &= annotations.compiler_flag
        compiled[path, source] = [
            (compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True), defines(statement))
            for statement in without_try_outs(tree)
        ]
    return compiled[path, source]


def compile_early(folder: str) -> list[CodeType]:
    """For the warm starter. It runs none of the code."""
    constants = compile(SourceFileLoader("", "").get_data(folder + "/gabarito_main.py"), "", "exec").co_consts
    paths = [os.path.join(folder, one) for one in constants if isinstance(one, str) and one.endswith(".py")]
    return [code for path in paths for code, _ in pieces_of(path)]


def load(path: str, given: dict[str, Any]) -> dict[str, Any]:
    module = ModuleType(os.path.basename(path)[:-3])
    module.__file__ = path
    vars(module).update(given)
    if module.__name__ not in sys.stdlib_module_names:
        sys.modules[module.__name__] = module
    if os.path.dirname(path) not in sys.path:
        sys.path.append(os.path.dirname(path))
    for code, is_needed in pieces_of(path):
        try:
            exec(code, vars(module))
        except (Exception, SystemExit):
            if is_needed:
                raise
    return {name: value for name, value in vars(module).items() if not name.startswith("__")}


def shown(value: Any, depth: int = 0) -> str:
    if type(value) is int or value is None or isinstance(value, bool):
        return repr(value)
    if isinstance(value, str):
        return f'"{value.translate(ESCAPES)}"'
    if depth == DEEPEST:
        return "object"
    if isinstance(value, (list, tuple)):
        items = ", ".join([shown(item, depth + 1) for item in value])
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    if isinstance(value, numbers.Integral):
        return repr(int(value))
    if isinstance(value, numbers.Number) and hasattr(value, "__float__"):
        return repr(float(value))
    if isinstance(value, (bytes, complex)):
        return shown(repr(value))
    if isinstance(value, Mapping):
        return f"dict([{', '.join(sorted(shown(item, depth + 1) for item in value.items()))}])"
    if isinstance(value, Set):
        return f"set([{', '.join(sorted(shown(item, depth + 1) for item in value))}])"
    is_lazy = isinstance(value, Iterator) and type(value).__module__ in ("builtins", "itertools")
    if is_lazy or isinstance(value, (range, deque, MappingView)):
        return f"iter({shown(list(itertools.islice(value, LONGEST_ITERATOR)), depth + 1)})"
    return "object"


class Trouble(Exception):
    """The line has no result, for this reason."""


class Caller:
    def __init__(self, folder: str, table: Table, given: dict[str, Any], own: dict[str, Any]) -> None:
        self.folder, self.table, self.given, self.own = folder, table, given, own
        self.variables: dict[str, Any] = {}
        self.spent: dict[str, list[float]] = {}
        self.tokens: list[str] = []
        self.clauses: list[str] = []
        self.calls = 0

    def items(self) -> list[tuple[str, Any]]:
        found = []
        while (token := self.tokens.pop()) != ")" and token != "]":
            is_label = token[-1] == "="
            value = self.value(self.tokens.pop() if is_label else token)
            found.append((token[:-1] if is_label else "", value))
        return found

    def skip_items(self) -> None:
        while (token := self.tokens.pop()) != ")" and token != "]":
            if token[-1] in "([":
                self.skip_items()

    def value(self, token: str) -> Any:
        if token[0] in "-0123456789":
            return float(token) if "." in token or "e" in token else int(token)
        if token[0] == '"':
            return ESCAPE.sub(lambda found: {"n": "\n", "t": "\t"}.get(found[1], found[1]), token[1:-1])
        if token == "@and(":
            if self.value(self.tokens.pop()):
                return self.items()[0][1]
            self.skip_items()
            return False
        if token in ("[", "(") or token in OPERATORS or token in CONTAINERS:
            values = [value for _, value in self.items()]
            if token in ("[", "("):
                return values if token == "[" else tuple(values)
            return (OPERATORS.get(token) or CONTAINERS[token])(*values)
        if token in CONSTANTS:
            return CONSTANTS[token]
        if token[-1] == "(" or "." in token:
            return self.call(token, False, False)
        if self.variables.get(token, LOST) is LOST:
            raise Trouble("skipped")
        return self.variables[token]

    def find(self, receiver: str, name: str) -> tuple[Any, list[str]]:
        """What to call, and the names of the solution's parameters."""
        entries = self.table.get(name) or [("", [], False)]
        space = self.given if entries[0][2] else self.own
        if receiver not in self.variables:
            if (receiver or name) not in space:
                raise Trouble("missing")
            if not receiver:
                return space[name], next((entry for entry in entries if not entry[0]), entries[0])[1]
        holder = self.value(receiver) if receiver in self.variables else space[receiver]
        owner = receiver if isinstance(holder, type) else type(holder).__name__
        if not hasattr(type(holder), name) and not hasattr(holder, name):
            raise Trouble("missing" if holder is not None else "raises AttributeError")
        return getattr(holder, name), next((entry for entry in entries if entry[0] == owner), entries[0])[1]

    def call(self, token: str, is_line: bool, is_named: bool) -> Any:
        receiver, _, name = token.rstrip("(").rpartition(".")
        arguments = self.items() if token[-1] == "(" else []
        result, parameters = self.find(receiver, name)
        placed = dict(arguments)
        unlabelled = [value for label, value in reversed(arguments) if not label]
        named = {one: placed[one] if one in placed else unlabelled.pop()
                 for one in parameters if one in placed or unlabelled}
        before = {one: shown(value) for one, value in named.items()
                  if is_line and isinstance(value, CHANGEABLE)}
        try:
            if token[-1] == "(":
                result = self.timed(name, result, named, parameters)
            if is_line and (text := shown(result)) != "None" and not (is_named and text == "object"):
                self.clauses.append("returns " + text)
            return result
        finally:
            self.clauses += [f"leaves {one}={after}" for one, text in before.items()
                             if (after := shown(named[one])) != text]

    def timed(self, name: str, function: Any, named: dict[str, Any], parameters: list[str]) -> Any:
        # The student's names may be others, so only those after one that is left out go by name.
        leading = [named.pop(one) for one in itertools.takewhile(named.__contains__, parameters)]
        start = perf_counter()
        try:
            return function(*leading, **named)
        except TypeError as error:
            if error.__traceback__ is not None and error.__traceback__.tb_next is None:
                raise Trouble("differs") from None
            raise
        finally:
            named.update(zip(parameters, leading))
            spent = self.spent.setdefault(name, [0, 0, 0])
            spent[0] += perf_counter() - start
            spent[1] += 1
            if spent[0] - spent[2] > 0.05:
                spent[2] = spent[0]
                print(f"\ngabarito-time {name} {int(spent[0] * 1000)} {spent[1]}", file=sys.stderr)

    def raised(self, error: Exception) -> str:
        """Its type, and those above it as far as the first that is Python's own."""
        place, trace = ":0", error.__traceback__
        while trace is not None:
            path = trace.tb_frame.f_code.co_filename
            if path.startswith(self.folder) and ".gabarito/" not in path:
                place = f"{path}:{trace.tb_lineno}"
            trace = trace.tb_next
        print(f"\ngabarito-raised {self.calls} {place} {str(error)[:200]!r}", file=sys.stderr)
        kinds = type(error).__mro__
        last = next(index for index, kind in enumerate(kinds) if kind.__module__ == "builtins")
        return "raises " + " < ".join(kind.__name__ for kind in kinds[:last + 1])

    def line(self, token: str) -> str | None:
        """What to print for it, if it is a call."""
        target = token[:-1].rstrip() if token[-1] == "=" else ""
        token = self.tokens.pop() if target else token
        if token in CONTAINERS or not (token[0].isidentifier() and (token[-1] == "(" or "." in token)):
            self.variables[target] = self.value(token)
            return None
        result, self.clauses = LOST, []
        try:
            result = self.call(token, True, bool(target))
        except (RecursionError, MemoryError, ModuleNotFoundError):
            raise
        except Exception as error:
            self.clauses.append(str(error) if isinstance(error, Trouble) else self.raised(error))
        if target:
            self.variables[target] = result
        self.calls += 1
        return f"{token.rstrip('(').rpartition('.')[2]}: {'; '.join(self.clauses)}".rstrip()

    def is_met(self) -> bool:
        try:
            return bool(self.value(self.tokens.pop()))
        except Exception:
            return False


def run(main: str, mark: str, table: Table, given_count: int, *paths: str) -> None:
    """The first so many files are given, and the others see their names."""
    folder = os.path.dirname(os.path.abspath(main))
    script = sys.stdin.read()
    sys.stdin = io.StringIO()
    out = sys.stdout
    given: dict[str, Any] = {}
    own: dict[str, Any] = {}
    for index, path in enumerate(paths):
        names = load(os.path.join(folder, path), given)
        (given if index < given_count else own).update(names)
    caller = Caller(folder, table, given, own)
    out.write(f"\x1e{mark}\n")
    lines = iter(script.split("\n"))
    for line in lines:
        caller.tokens = TOKEN.findall(line)[::-1]
        token = caller.tokens.pop() if caller.tokens else ""
        if token == "@where(":
            number, left_out = caller.tokens.pop(), int(caller.tokens.pop())
            if not caller.is_met():
                out.write(f"\x1e{mark}@unmet {number}\n")
                deque(itertools.islice(lines, left_out), 0)
        elif token and (record := caller.line(token)) is not None:
            out.write(f"\x1e{mark}{record}\n")
            if len(script) < SHORT_CASE:
                out.flush()
