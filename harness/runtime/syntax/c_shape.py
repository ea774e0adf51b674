"""Gives libclang's nodes the shape that all languages share.

libclang tells neither an operator's place nor which part of a `for` a child is, and leaves a statement's
semicolon out. The text between the children tells. What a macro makes goes under one node that has the
macro's text.
"""

from __future__ import annotations

import re

from nodes import Node

STATEMENTS = ("declaration", "empty", "exit", "block", "branch", "loop", "choice", "label", "compound")
STRING_OR_COMMENT = re.compile(
    rb""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(//(?:\\\r?\n|[^\n])*|/\*.*?\*/)""", re.S
)
OPERATOR = re.compile(rb"\s*([-+*/%&|^<>=!~,]{1,3}|and|or|not)\s*\Z")


def expand(node: Node) -> None:
    for inner in node.walk():
        inner.is_expanded = True


class Shaper:
    def __init__(self, source: bytes) -> None:
        self.code = STRING_OR_COMMENT.sub(
            lambda found: b" " * len(found[0]) if found[1] else found[0], source
        )

    def shape_file(self, items: list[Node]) -> Node:
        macros = [item for item in items if item.kind == "macro"]
        root = Node("file", 0, len(self.code), [item for item in items if item.kind != "macro"])
        self.place_macros(root, [use for use in macros if use.role != "definition"])
        root = self.shape(root)
        for macro in macros:
            if macro.role == "definition":
                for found in re.compile(rb"(?<![\w.])\d+(?![\w.])").finditer(
                    self.code, macro.begin, macro.end
                ):
                    macro.children.append(Node("number", *found.span()))
                    macro.children[-1].text = found[0].decode()
                root.children.append(macro)
        return root

    def place_macros(self, node: Node, uses: list[Node]) -> None:
        children: list[Node] = []
        for child in node.children:
            near = [use for use in uses if use.begin <= child.end and child.begin < use.end]
            first = next((use for use in near if use.begin <= child.begin), None)
            last = next((use for use in near if use.begin < child.end <= use.end), None)
            if first and first is last:
                self.place_in_macro(child, first, [use for use in near if use.begin > first.begin])
                if first.children and children and children[-1] is first:
                    first.children.append(child)
                    continue
                # An argument that the macro uses twice has its text the first time.
                if first.children:
                    expand(child)
                else:
                    first.children, first.type, child = [child], child.type, first
            elif near:
                child.begin, child.end = (first or child).begin, (last or child).end
                self.place_macros(child, near)
            children.append(child)
        node.children = children

    def place_in_macro(self, node: Node, use: Node, inner_uses: list[Node]) -> None:
        """Only what is written whole in an argument has a text of its own."""
        gaps = [
            self.code[one.end:other.begin].strip() for one, other in zip(node.children, node.children[1:])
        ]
        is_joined = node.kind in ("call", "list") or not any(gap == b"" or b"," in gap for gap in gaps)
        if use.begin < node.begin and node.end < use.end and node.kind not in STATEMENTS and is_joined:
            if not any(inner.begin <= node.begin and node.end <= inner.end for inner in inner_uses):
                return self.place_macros(node, inner_uses)
        node.is_expanded, node.begin, node.end = True, use.begin, use.end
        node.at = use.begin
        for child in node.children:
            self.place_in_macro(child, use, inner_uses)

    def shape(self, node: Node) -> Node:
        if node.kind == "call" and node.text.startswith("operator"):
            self.shape_overload(node)
        node.children = [self.shape(child) for child in node.children]
        if node.is_expanded or node.kind == "macro":
            return node
        self.order(node)
        only = node.children[0] if len(node.children) == 1 else None
        is_implicit = (
            node.kind in ("call", "other") or node.kind == "member" and node.text.startswith("operator")
        )
        if only and is_implicit and (only.begin, only.end) == (node.begin, node.end):
            return only
        if node.kind in ("binary", "unary"):
            self.find_operator(node)
        elif node.kind == "call" and (not node.children or node.children[0].begin != node.begin):
            node.kind = "other"
        elif node.kind == "member" and not node.children:
            node.kind = "name"
        elif node.kind == "conditional":
            node.children[0].role = "condition"
        elif node.kind == "variable":
            self.shape_variable(node)
        elif node.kind in ("function", "lambda") and node.children and node.children[-1].kind == "block":
            node.children[-1].role = "body"
            if re.search(rb"\bconst(?:expr|eval)\b", self.code[node.begin:node.at]):
                expand(node.children[-1])
        elif node.kind in STATEMENTS:
            self.shape_statement(node)
        return node

    def order(self, node: Node) -> None:
        """The names of one declaration share its type, which the first of them keeps."""
        kept: list[Node] = []
        for child in sorted(node.children, key=lambda one: one.begin):
            if (
                kept
                and child.kind in ("variable", "function", "record")
                and child.begin < kept[-1].end <= child.at
            ):
                child.begin = child.at
                child.children = [part for part in child.children if part.begin > child.at]
            if not kept or child.begin >= kept[-1].end or child.is_expanded or node.kind not in STATEMENTS:
                kept.append(child)
        node.children = kept
        node.end = max([node.end] + [child.end for child in kept])

    def shape_overload(self, node: Node) -> None:
        own = [child for child in node.children if child.kind == "name" and child.text == node.text]
        if own:
            node.children.remove(own[0])
            node.kind = {"operator[]": "subscript", "operator()": "call"}.get(
                node.text, "binary" if node.children[1:] else "unary"
            )
            if node.text in ("operator++", "operator--", "operator->"):
                node.kind, node.children = "unary", node.children[:1]

    def find_operator(self, node: Node) -> None:
        edges = (
            [node.begin] + [edge for child in node.children for edge in (child.begin, child.end)] + [node.end]
        )
        found = [
            OPERATOR.match(self.code, begin, end)
            for begin, end in zip(edges[::2], edges[1::2])
            if begin < end
        ]
        if len(found) != 1 or not found[0]:
            node.kind = "other"
            return
        node.text, node.at = found[0][1].decode(), found[0].start(1)
        if node.text.endswith("=") and node.text not in ("==", "!=", "<=", ">="):
            node.kind = "assignment"

    def shape_variable(self, node: Node) -> None:
        for child in node.children:
            before = self.code[node.at:child.begin].rstrip()[-1:]
            child.role = {b"=": "value", b"[": "size"}.get(before, child.role)
        names = (
            inner
            for inner in node.walk()
            if inner.kind in ("name", "call") and inner.text != inner.text.upper()
        )
        # A constant may be needed while compiling, as the size of an array.
        if (
            node.type.startswith("const ")
            and not node.type.endswith(("]", "*"))
            and next(names, None) is None
        ):
            node.is_constant = True

    def as_statement(self, node: Node, role: str = "") -> Node:
        if node.kind not in STATEMENTS:
            declares = node.kind == "macro" and any(child.kind == "declaration" for child in node.children)
            expression, node = node, Node(
                "declaration" if declares else "simple", node.begin, node.end, [node]
            )
            node.is_expanded = expression.is_expanded
            self.take_semicolon(node)
        node.role = role
        return node

    def take_semicolon(self, node: Node) -> None:
        if self.code[node.end - 1:node.end] != b";" and (
            found := re.compile(rb"\s*;").match(self.code, node.end)
        ):
            node.end = found.end()

    def shape_statement(self, node: Node) -> None:
        children = node.children
        if node.kind == "block":
            node.children = [one for child in children for one in self.unlabelled(self.as_statement(child))]
        elif node.kind == "exit":
            self.take_semicolon(node)
        elif node.kind == "compound":
            for child in children:
                child.role = "body" if child.kind == "block" else child.role
        elif node.kind == "label" and children:
            children[-1] = self.as_statement(children[-1])
        elif node.text == "do" and len(children) == 2:
            children[0], children[1].role = self.as_statement(children[0], "body"), "condition"
            self.take_semicolon(node)
        elif node.kind in ("branch", "loop", "choice") and children:
            self.shape_head(node)
        node.end = max([node.end] + [child.end for child in node.children])

    def unlabelled(self, node: Node) -> list[Node]:
        """A label stands before its statement, and not around it."""
        if node.kind != "label" or not node.children:
            return [node]
        statement = node.children.pop()
        node.end = statement.begin
        return [node, *self.unlabelled(statement)]

    def shape_head(self, node: Node) -> None:
        children = node.children
        body = len(children) - 1
        semicolons, edge = 0, node.begin
        for index, child in enumerate(children):
            gap = self.code[edge:child.begin]
            if child.begin == node.begin:
                child.is_expanded = True
            elif node.kind == "branch" and index > 0 and (b")" in gap or children[index - 1].is_expanded):
                body = index
                break
            elif node.text == "for":
                semicolons += gap.count(b";")
                child.role = ("start", "condition", "step")[min(semicolons, 2)]
                semicolons += child.kind == "declaration"
            elif child.kind in ("declaration", "variable"):
                child.role = "start"
            else:
                child.role = "condition" if node.text in ("if", "while") else "value"
            edge = child.end
        for index in range(body, len(children)):
            children[index].role = ""
            children[index] = self.as_statement(children[index], "body" if index == body else "otherwise")
