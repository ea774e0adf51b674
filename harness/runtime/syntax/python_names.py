"""Tells what each name of a Python file refers to. Its declaration is the first place that binds it."""

from __future__ import annotations

import ast

from nodes import Node

SCOPES = ("function", "lambda", "record", "comprehension")


class Scope:
    def __init__(self, node: Node, outer: Scope | None) -> None:
        self.node, self.outer = node, outer
        # With the offset from which each is bound.
        self.bound: dict[str, tuple[Node, int]] = {}
        self.foreign: dict[str, ast.AST] = {}

    def find(self, use: Node) -> Node | None:
        """In a function a name is local throughout. Elsewhere it is bound once its statement has run."""
        scope: Scope | None = self
        is_later = False
        while scope:
            binding, start = scope.bound.get(use.text, (None, 0))
            is_function = scope.node.kind not in ("file", "record")
            is_seen = scope is self or scope.node.kind != "record"
            if binding and is_seen and (is_function or is_later or start <= use.begin or binding is use):
                return binding
            is_later = is_later or scope.node.kind in ("function", "lambda")
            scope = scope.outer
        return None


class Resolver:
    def __init__(self, origins: dict[Node, ast.AST], modules: set[str]) -> None:
        self.origins, self.modules = origins, modules
        self.uses: list[tuple[Node, Node, Scope]] = []
        self.fields: set[str] = set()
        self.values: dict[Node, Node] = {}

    def bind(self, node: Node, scope: Scope, start: int) -> None:
        stated = scope.foreign.get(node.text)
        while isinstance(stated, ast.Global) and scope.outer:
            scope = scope.outer
        if not isinstance(stated, ast.Nonlocal):
            scope.bound.setdefault(node.text, (node, start))
        node.is_own = True
        if scope.node.kind == "record":
            self.fields.add(node.text)

    def visit(self, node: Node, parent: Node, scope: Scope) -> None:
        origin = self.origins.get(node)
        is_stored = isinstance(getattr(origin, "ctx", None), ast.Store)
        if isinstance(origin, (ast.Global, ast.Nonlocal)):
            scope.foreign.update(dict.fromkeys(origin.names, origin))
        elif isinstance(origin, ast.keyword):
            node.is_own = True
        elif node.kind in ("function", "record", "variable") or node.kind == "name" and is_stored:
            self.bind(node, scope, parent.end if parent.kind == "assignment" else node.end)
        if isinstance(origin, ast.alias):
            module = getattr(self.origins[parent], "module", origin.name)
            node.is_own = module is None or module.split(".")[0] in self.modules
            if origin.asname and not node.is_own:
                node.children.append(Node("name", node.begin, node.begin + len(origin.name)))
                node.children[0].text, node.is_own = origin.name, True
                return
        if node.kind == "member" and is_stored:
            self.fields.add(node.text)
        if node.kind == "assignment":
            self.values[node.children[0]] = node.children[-1]
        if node.kind in ("name", "member"):
            self.uses.append((node, parent, scope))
        inner = Scope(node, scope) if node.kind in SCOPES else scope
        for child in node.children:
            # A default value, a decorator and a base class belong to the code around.
            is_outside = node.kind in ("function", "record") and child.role not in ("parameter", "body")
            self.visit(child, node, scope if is_outside else inner)

    def is_own_object(self, node: Node) -> bool:
        """`self`, a class or module of the program, or a variable that starts as an object of that class."""
        node = self.values.get(node.declaration or node, node)
        node = node.children[0] if node.kind == "call" else node
        target = node.declaration
        is_module = bool(target) and isinstance(self.origins.get(target or node), ast.alias)
        return node.text == "self" or bool(
            target and target.is_own and (target.kind == "record" or is_module)
        )

    def finish(self) -> None:
        for node, parent, scope in sorted(self.uses, key=lambda use: use[0].kind == "member"):
            is_called = parent.kind == "call" and parent.children[0] is node
            if node.kind == "member":
                node.is_own = (
                    self.is_own_object(node.children[0]) or node.text in self.fields and not is_called
                )
                continue
            target = node.declaration = scope.find(node)
            # A variable that is called may never have been set, and is then the library's function.
            is_value = target and target.kind == "name" and self.values.get(target, target).kind != "lambda"
            node.is_own = node.is_own or bool(target and target.is_own and not (is_called and is_value))
            if target and parent.kind in ("subscript", "member") and parent.children[0] is node:
                target.type = "object"
        for node, _, _ in self.uses:
            node.type = node.declaration.type if node.declaration else ""


def resolve(root: Node, origins: dict[Node, ast.AST], modules: set[str]) -> None:
    resolver = Resolver(origins, modules)
    resolver.visit(root, root, Scope(root, None))
    resolver.finish()
