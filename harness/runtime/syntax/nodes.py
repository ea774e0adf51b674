"""The tree that the parsers print. harness/syntax/tree.hpp explains each field, and reads it."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator

DEEPEST = 400
REFUSED = 3


class Node:
    def __init__(self, kind: str, begin: int, end: int, children: list[Node] | None = None) -> None:
        self.kind, self.begin, self.end, self.at = kind, begin, end, begin
        self.children = children or []
        self.role = self.text = self.type = ""
        self.declaration: Node | None = None
        self.is_own = self.is_expanded = self.is_constant = False

    def walk(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(node.children))


def rows_of(root: Node) -> list[list[object]]:
    nodes = list(root.walk())
    index = {node: number for number, node in enumerate(nodes)}
    parent = {child: index[node] for node in nodes for child in node.children}
    return [
        [
            node.kind,
            node.role,
            parent.get(node, -1),
            node.begin,
            node.end,
            node.at,
            node.text,
            node.type,
            index.get(node.declaration, -1) if node.declaration else -1,
            node.is_own,
            node.is_expanded,
            node.is_constant,
        ]
        for node in nodes
    ]


def print_trees(parse: Callable[[], tuple[list[Node], bool]]) -> int:
    """`parse` gives a root for each file, and whether the parser understood all of them."""
    sys.setrecursionlimit(8 * DEEPEST)
    try:
        roots, is_whole = parse()
    except (RecursionError, MemoryError):
        print("too deep", file=sys.stderr)
        return REFUSED
    sys.stdout.write(json.dumps({"whole": is_whole, "files": [rows_of(root) for root in roots]}))
    return 0
