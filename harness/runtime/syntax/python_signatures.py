"""Print the functions of a program in Python: python_signatures.py FILE...

harness/authored/calls/signature.hpp explains each field. A type is only a hint for a draft.
"""

from __future__ import annotations

import ast
import json
import sys
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

KINDS = {"int": "integer", "float": "real", "bool": "boolean", "str": "text", "list": "list",
         "sequence": "list", "iterable": "list", "set": "set", "dict": "map", "tuple": "tuple"}
ON_TEXTS = {"split", "lower", "upper", "strip", "replace", "startswith", "endswith", "isdigit", "isalpha"}
ON_LISTS = {"len", "sorted", "sum", "enumerate", "list", "set", "reversed", "tuple", "zip"}


def annotated(annotation: ast.expr | None) -> Json:
    if isinstance(annotation, ast.Subscript):
        parts = annotation.slice.elts if isinstance(annotation.slice, ast.Tuple) else [annotation.slice]
        return {**annotated(annotation.value), "parts": [annotated(part) for part in parts]}
    name = ast.unparse(annotation).strip("'") if annotation else ""
    return {"kind": KINDS.get(name.rpartition(".")[2].lower(), "any"), "name": name}


def used_as(name: str, function: ast.AST) -> Json:
    def is_it(node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and node.id == name

    kind = "any"
    for node in ast.walk(function):
        if isinstance(node, ast.Attribute) and is_it(node.value):
            return {"kind": "text" if node.attr in ON_TEXTS else "map" if node.attr in dir(dict) and
                    node.attr not in dir(list) else "list" if node.attr in dir(list) else "object"}
        if (
            isinstance(node, (ast.For, ast.comprehension)) and is_it(node.iter)
            or isinstance(node, ast.Subscript) and is_it(node.value)
            or isinstance(node, ast.Call) and ast.unparse(node.func) in ON_LISTS
            and any(map(is_it, node.args))
        ):
            kind = "list"
    return {"kind": kind}


def described(node: ast.FunctionDef, owner: str, path: str) -> Json:
    marks = {ast.unparse(mark) for mark in node.decorator_list}
    arguments = [*node.args.posonlyargs, *node.args.args][1 if owner and "staticmethod" not in marks else 0:]
    is_constructor = owner and node.name == "__init__"
    return {
        "name": owner if is_constructor else node.name, "owner": owner, "file": path, "is_defined": True,
        "role": "constructor" if is_constructor else "attribute" if "property" in marks
        else "method" if owner and not marks & {"staticmethod", "classmethod"} else "function",
        "written": f"def {node.name}({ast.unparse(node.args)})",
        "is_private": node.name.startswith("_") and not node.name.endswith("__"),
        "result": {"kind": "object", "name": owner, "identity": owner} if is_constructor
        else annotated(node.returns)
        if any(isinstance(one, ast.Return) and one.value for one in ast.walk(node))
        else {"kind": "none"},
        "parameters": [
            {"name": one.arg, "type": annotated(one.annotation) if one.annotation else used_as(one.arg, node),
             "is_optional": len(arguments) - index <= len(node.args.defaults)}
            for index, one in enumerate(arguments)
        ],
    }


def functions_in(path: str) -> Iterator[Json]:
    with open(path, "rb") as source:
        tree = ast.parse(source.read())
    classes: dict[str, dict[str, Json]] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield described(node, "", path)
        if not isinstance(node, ast.ClassDef):
            continue
        fields = [one.target.id for one in node.body if isinstance(one, ast.AnnAssign) and
                  isinstance(one.target, ast.Name) and node.decorator_list]
        plain = ast.parse(f"def __init__({', '.join(['self', *fields])}): pass").body[0]
        members = classes[node.name] = {}
        for base in node.bases:
            members.update(classes.get(ast.unparse(base), {}))
        for one in [*([] if "__init__" in members else [plain]), *node.body]:
            if isinstance(one, ast.FunctionDef) and not any(ast.unparse(mark).endswith(".setter")
                                                            for mark in one.decorator_list):
                members[one.name] = described(one, node.name, path)
        stored = [one.attr for one in ast.walk(node) if isinstance(one, ast.Attribute) and
                  isinstance(one.ctx, ast.Store)]
        for name in [*fields, *stored]:
            members.setdefault(name, {"name": name, "role": "attribute", "file": path, "is_defined": True,
                                      "written": "self." + name, "is_private": True,
                                      "result": {"kind": "any"}, "parameters": []})
        for name, member in members.items():
            yield {**member, "owner": node.name, "name": node.name if name == "__init__" else name}


print(json.dumps([one for path in sys.argv[1:] for one in functions_in(path.removeprefix("./"))]))
