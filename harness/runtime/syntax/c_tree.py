"""Print the trees of a program in C or C++: c_tree.py FLAG... -- SOURCE... -- FILE...

Each SOURCE is parsed, and a tree is printed for each FILE that they reach.
"""

from __future__ import annotations

import ctypes
import os
import re
import sys

import libclang as clang
from c_shape import Shaper
from nodes import Node, print_trees

KINDS = {
    name: kind
    for kind, names in {
        "function": "FunctionDecl CXXMethod CXXConstructor CXXDestructor CXXConversion FunctionTemplate",
        "record": "StructDecl UnionDecl ClassDecl EnumDecl ClassTemplate Namespace "
        "ClassTemplatePartialSpecialization TypedefDecl TypeAliasDecl",
        "variable": "VarDecl ParmDecl FieldDecl EnumConstantDecl",
        "block": "CompoundStmt",
        "declaration": "DeclStmt",
        "branch": "IfStmt",
        "choice": "SwitchStmt",
        "empty": "NullStmt",
        "loop": "ForStmt WhileStmt DoStmt CXXForRangeStmt",
        "label": "CaseStmt DefaultStmt LabelStmt",
        "exit": "ReturnStmt BreakStmt ContinueStmt GotoStmt",
        "compound": "CXXTryStmt CXXCatchStmt",
        "name": "DeclRefExpr TypeRef TemplateRef NamespaceRef MemberRef VariableRef OverloadedDeclRef",
        "member": "MemberRefExpr",
        "call": "CallExpr",
        "subscript": "ArraySubscriptExpr",
        "unary": "UnaryOperator",
        "binary": "BinaryOperator CompoundAssignOperator",
        "conditional": "ConditionalOperator",
        "group": "ParenExpr",
        "number": "IntegerLiteral FloatingLiteral",
        "string": "StringLiteral",
        "character": "CharacterLiteral",
        "truth": "CXXBoolLiteralExpr",
        "list": "InitListExpr",
        "lambda": "LambdaExpr",
        "macro": "macroexpansion macrodefinition",
    }.items()
    for name in names.split()
}
DECLARING = ("function", "record", "variable")
KEEP_MACROS_AND_GO_ON = 0x01 | 0x200
NO_STORAGE_CLASS = 1


class Reader:
    def __init__(self, paths: list[str]) -> None:
        self.paths = paths
        self.sources = {path: open(path, "rb").read() for path in paths}
        self.by_real_name = {os.path.realpath(os.fsencode(path)): path for path in paths}
        self.roots: dict[str, Node] = {}
        self.kind_names: dict[int, str] = {}
        self.files: dict[int | None, str] = {}
        self.declared: dict[tuple[str, int, str], Node] = {}
        self.uses: list[tuple[Node, tuple[str, int, str]]] = []
        self.defined: set[str] = set()
        # Code that asks which compiler reads it may hide a part from this one.
        self.is_whole = not any(
            re.search(rb"__(?:clang|llvm|GNU[CG])", source) for source in self.sources.values()
        )

    def kind_name(self, cursor: clang.Cursor) -> str:
        if cursor.kind not in self.kind_names:
            self.kind_names[cursor.kind] = clang.text_of(clang.kind_spelling(cursor.kind)).replace(" ", "")
        return self.kind_names[cursor.kind]

    def path_of(self, file: int | None) -> str:
        """Empty for one of the library's. The same file may be named in several ways."""
        if file not in self.files:
            name = os.path.realpath(clang.c_string(clang.file_name(file)) or b"")
            self.files[file] = self.by_real_name.get(name, "")
        return self.files[file]

    def key_of(self, cursor: clang.Cursor) -> tuple[str, int, str]:
        """Its file is empty for one of the library's."""
        file, offset = clang.place_of(clang.location_of(cursor))
        return self.path_of(file), offset, clang.text_of(clang.cursor_spelling(cursor))

    def name(self, node: Node, cursor: clang.Cursor, kind_name: str) -> None:
        key = _, node.at, node.text = self.key_of(cursor)
        if node.kind in DECLARING or kind_name == "macrodefinition":
            self.declared.setdefault(key, node)
            if node.kind == "function" and clang.is_definition(cursor):
                self.defined.add(node.text)
        else:
            target = clang.referenced_by(cursor)
            is_overloaded = self.kind_name(target) == "OverloadedDeclRef"
            key = self.key_of(clang.overload_of(target, 0) if is_overloaded else target)
            node.text = key[2] or node.text
        self.uses.append((node, key))

    def convert(self, cursor: clang.Cursor, file: int | None) -> Node | None:
        extent = clang.extent_of(cursor)
        own_file, begin = clang.place_of(clang.range_start(extent))
        if own_file != file:
            return None
        kind_name = self.kind_name(cursor)
        cursors = clang.children_of(cursor)
        children = [child for child in (self.convert(one, file) for one in cursors) if child]
        # Conversions that nobody wrote.
        if kind_name == "UnexposedExpr" and len(children) == 1:
            return children[0]
        node = Node(
            KINDS.get(kind_name, "other"),
            begin,
            max(begin + 1, clang.place_of(clang.range_end(extent))[1]),
            children,
        )
        if kind_name == "UnexposedExpr" and b"?:" in self.sources[self.path_of(file)][begin:node.end].replace(
            b" ", b""
        ):
            node.kind = "conditional" if len(children) == 4 else "other"
        if node.kind in (*DECLARING, "name", "member", "macro"):
            self.name(node, cursor, kind_name)
        elif node.kind == "call":
            node.text = clang.text_of(clang.cursor_spelling(cursor))
        elif kind_name.endswith("Stmt"):
            node.text = kind_name.removesuffix("Stmt").removeprefix("CXX").lower()
        if not kind_name.endswith("Stmt"):
            node.type = clang.text_of(clang.type_spelling(clang.canonical_type(clang.cursor_type(cursor))))
        if node.kind == "variable":
            node.role = "parameter" if kind_name == "ParmDecl" else ""
            node.is_constant = clang.storage_class(cursor) != NO_STORAGE_CLASS and kind_name != "FieldDecl"
        if (
            node.kind in ("branch", "choice", "conditional", "name", "number")
            and kind_name != "OverloadedDeclRef"
        ):
            self.note_spelling(node, cursors[-1] if node.kind == "conditional" else cursor)
        return node

    def note_spelling(self, node: Node, cursor: clang.Cursor) -> None:
        """What a macro of the library is made of, as the `if` in `assert`, is not the program's."""
        file, offset = clang.place_of(clang.location_of(cursor), spelt=True)
        if file is not None and not self.path_of(file):
            node.kind, node.text = "other", ""
        elif node.kind == "number" and file is not None:
            node.text = self.sources[self.path_of(file)][offset:offset + 40].decode("latin-1")
            node.text = re.split(r"[^\w.]", node.text)[0]

    def read(self, source: str, flags: list[bytes]) -> None:
        unit = clang.parse(
            clang.create_index(0, 0),
            os.fsencode(source),
            (ctypes.c_char_p * len(flags))(*flags),
            len(flags),
            None,
            0,
            KEEP_MACROS_AND_GO_ON,
        )
        if not unit:
            raise RecursionError
        self.is_whole = self.is_whole and clang.diagnostic_count(unit) == 0
        self.files.clear()
        items: dict[str, list[Node]] = {}
        for cursor in clang.children_of(clang.root_of(unit)):
            location = clang.location_of(cursor)
            file = None if clang.is_in_system_header(location) else clang.place_of(location)[0]
            if (
                self.path_of(file)
                and self.path_of(file) not in self.roots
                and (node := self.convert(cursor, file))
            ):
                node.role = "definition" if self.kind_name(cursor) == "macrodefinition" else node.role
                items.setdefault(self.path_of(file), []).append(node)
        for path, nodes in items.items():
            self.roots[path] = Shaper(self.sources[path]).shape_file(nodes)

    def finish(self) -> tuple[list[Node], bool]:
        for node, key in self.uses:
            node.declaration = target = self.declared.get(key)
            # A prototype alone, or a call without one, makes nothing the program's own.
            node.is_own = key[0] != "" and (
                key[2] in self.defined or bool(target and target.kind != "function")
            )
        return [
            self.roots.get(path) or Node("file", 0, len(self.sources[path])) for path in self.paths
        ], self.is_whole


def parse(arguments: list[str]) -> tuple[list[Node], bool]:
    first = arguments.index("--")
    second = arguments.index("--", first + 1)
    # The project's flags also name what is linked with it.
    flags = [
        os.fsencode(flag) for flag in arguments[:first] if not re.match(r"-Wl,|-l|\.gabarito/.*\.c$", flag)
    ]
    reader = Reader(arguments[second + 1:])
    for source in arguments[first + 1:second]:
        reader.read(source, [*flags, b"-Wno-everything", b"-ferror-limit=0", b"-fsigned-char"])
    return reader.finish()


if __name__ == "__main__":
    status = print_trees(lambda: parse(sys.argv[1:]))
    sys.stdout.flush()
    os._exit(status)
