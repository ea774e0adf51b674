"""Print the trees of a program in Python: python_tree.py FILE..."""

from __future__ import annotations

import ast
import itertools
import os
import re
import sys
import warnings

from nodes import Node, print_trees
from python_names import resolve

KINDS = {
    name: kind
    for kind, names in {
        "function": "FunctionDef AsyncFunctionDef",
        "record": "ClassDef",
        "variable": "arg",
        "lambda": "Lambda",
        "declaration": "Import ImportFrom Global Nonlocal",
        "simple": "Expr Assert Delete",
        "empty": "Pass",
        "exit": "Return Break Continue Raise",
        "branch": "If",
        "loop": "For AsyncFor While",
        "choice": "Match",
        "compound": "Try TryStar With AsyncWith ExceptHandler",
        "assignment": "Assign AugAssign AnnAssign NamedExpr",
        "name": "Name",
        "member": "Attribute",
        "call": "Call",
        "subscript": "Subscript",
        "unary": "UnaryOp",
        "binary": "BinOp BoolOp Compare",
        "conditional": "IfExp",
        "list": "List Tuple Set",
        "string": "JoinedStr",
        "comprehension": "ListComp SetComp DictComp GeneratorExp",
    }.items()
    for name in names.split()
}
ROLES = {
    "test": "condition",
    "ifs": "condition",
    "guard": "condition",
    "iter": "value",
    "subject": "value",
    "target": "target",
    "targets": "target",
    "optional_vars": "target",
    "orelse": "otherwise",
    **dict.fromkeys(("args", "posonlyargs", "kwonlyargs", "vararg", "kwarg"), "parameter"),
}
# Brackets, white space and comments, around an operator.
GAP = rb"(?:[\s()\\]|#[^\n]*\n)*"
OPERATOR = re.compile(GAP + rb"(not\s+in|is\s+not|[a-z]+|[^\w\s()\\#]*)")


class Reader:
    def __init__(self, source: bytes) -> None:
        self.source = source
        start = 3 if source.startswith(b"\xef\xbb\xbf") else 0
        self.encoding = "utf-8" if source.decode(errors="ignore").encode() == source else "latin-1"
        self.lines = source[start:].splitlines(keepends=True)
        self.starts = list(itertools.accumulate(map(len, self.lines), initial=start))
        self.origins: dict[Node, ast.AST] = {}

    def read(self) -> Node:
        module = ast.parse(b"".join(self.lines).decode(self.encoding))
        return Node("file", 0, len(self.source), [self.block(module.body, "body")] if module.body else [])

    def offset(self, line: int, column: int) -> int:
        if self.encoding != "utf-8":
            column = len(self.lines[line - 1].decode(self.encoding).encode()[:column].decode(errors="ignore"))
        return min(self.starts[line - 1] + column, len(self.source))

    def block(self, statements: list[ast.stmt], role: str) -> Node:
        children = [self.convert(statement) for statement in statements]
        is_elif = children[0].text == "elif" and children[0].kind == "branch"
        node = children[0] if is_elif else Node("block", children[0].begin, children[-1].end, children)
        node.role = role
        return node

    def parts(self, origin: ast.AST) -> list[Node]:
        """What has no place in the text, such as a list of parameters, is replaced by its own parts."""
        parts = []
        for field, value in ast.iter_fields(origin):
            items = [
                item for item in (value if isinstance(value, list) else [value]) if isinstance(item, ast.AST)
            ]
            if items and isinstance(items[0], ast.stmt):
                parts.append(self.block(value, ROLES.get(field, "body")))
                continue
            for item in items:
                if not hasattr(item, "lineno"):
                    parts += self.parts(item)
                    continue
                parts.append(self.convert(item))
                is_plain = field == "orelse" or isinstance(origin, (ast.Call, ast.Assert))
                parts[-1].role = "" if is_plain else ROLES.get(field, "")
        return sorted(parts, key=lambda part: part.begin)

    def convert(self, origin: ast.AST) -> Node:
        first, column, last, end = (
            getattr(origin, name) for name in ("lineno", "col_offset", "end_lineno", "end_col_offset")
        )
        node = Node(
            KINDS.get(type(origin).__name__, "other"),
            self.offset(first, column),
            self.offset(last, end),
            self.parts(origin),
        )
        self.origins[node] = origin
        self.describe(node, origin)
        if node.kind in ("binary", "unary", "assignment"):
            node = self.with_operators(node)
        if isinstance(origin, ast.stmt) and node.kind in ("assignment", "other"):
            return Node(
                "simple" if node.kind == "assignment" else "declaration", node.begin, node.end, [node]
            )
        return node

    def describe(self, node: Node, origin: ast.AST) -> None:
        names = (getattr(origin, field, None) for field in ("id", "attr", "arg", "asname", "name"))
        node.text = next((name for name in names if isinstance(name, str)), "")
        if isinstance(origin, ast.Constant):
            value = origin.value
            node.kind = (
                "truth"
                if isinstance(value, bool)
                else "number"
                if isinstance(value, (int, float))
                else "other"
                if not isinstance(value, str)
                else "character"
                if len(value) == 1
                else "string"
            )
            node.text = (
                self.source[node.begin:node.end].decode(self.encoding) if node.kind == "number" else ""
            )
        elif isinstance(origin, ast.JoinedStr):
            # Before Python 3.12 the places inside one of several lines or pieces are wrong.
            node.children = [
                inner
                for part in node.children
                if part.kind == "other"
                for inner in part.children
                if inner.kind != "string" or inner.children
            ]
            names = (
                self.source[one.begin:one.end].decode(errors="replace") == one.text
                for one in node.walk()
                if one.kind == "name"
            )
            if origin.lineno != origin.end_lineno or not all(names):
                for inner in itertools.islice(node.walk(), 1, None):
                    inner.begin, inner.end, inner.at, inner.is_expanded = (
                        node.begin,
                        node.end,
                        node.begin,
                        True,
                    )
        elif node.kind == "member":
            node.at = max(node.begin, node.end - len(node.text.encode()))
        elif isinstance(origin, (ast.alias, ast.keyword)):
            node.kind = "variable"
        elif node.kind in ("exit", "branch", "loop", "choice"):
            node.text = re.split(rb"\W", self.source[node.begin:node.begin + 9])[0].decode()
        node.begin = min([node.begin] + [child.begin for child in node.children])

    def grouped(self, node: Node, begin: int, end: int) -> Node:
        """With the brackets around it, which `ast` leaves out."""
        while (before := self.source[begin:node.begin].rstrip()).endswith(b"("):
            after = self.source[node.end:end].lstrip()
            if not after.startswith(b")"):
                break
            node = Node("group", begin + len(before) - 1, end - len(after) + 1, [node])
        return node

    def with_operators(self, node: Node) -> Node:
        """A chain such as `a < b < c` becomes one node for each operator."""
        operands = node.children
        if node.kind == "assignment":
            operands = (
                operands[:1] + [one for one in operands[1:-1] if one.role == "target"] + operands[1:][-1:]
            )
        else:
            operands = node.children = [self.grouped(one, node.begin, node.end) for one in operands]
        if node.kind == "binary" and len(operands) > 2:
            node.children = [
                self.with_operators(Node("binary", node.begin, operands[-2].end, operands[:-1])),
                operands[-1],
            ]
        found = OPERATOR.match(self.source, node.begin if node.kind == "unary" else node.children[-2:][0].end)
        if found:
            node.at, node.text = found.start(1), found[1][
                : max(0, operands[-1].begin - found.start(1))
            ].decode(errors="replace")
        return node


def parse(paths: list[str]) -> tuple[list[Node], bool]:
    warnings.simplefilter("ignore")
    modules = {part for path in paths for part in os.path.splitext(path)[0].split("/")} - {"."}
    roots = []
    for path in paths:
        reader = Reader(open(path, "rb").read())
        try:
            roots.append(reader.read())
        except (SyntaxError, ValueError):
            # A file that cannot be compiled never runs.
            roots.append(Node("file", 0, len(reader.source)))
        resolve(roots[-1], reader.origins, modules)
    return roots, True


if __name__ == "__main__":
    sys.exit(print_trees(lambda: parse(sys.argv[1:])))
