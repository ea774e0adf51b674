"""Print the functions of a program in C or C++: c_signatures.py FLAG... -- SOURCE... -- FILE...

harness/authored/calls/signature.hpp explains each field.
"""

from __future__ import annotations

import ctypes
import json
import os
import re
import sys
from collections.abc import Iterator
from typing import Any

import libclang as clang

Json = dict[str, Any]

CONTAINERS = {"vector": "list", "deque": "list", "list": "list", "set": "set", "unordered_set": "set",
              "multiset": "set", "map": "map", "unordered_map": "map", "pair": "tuple", "tuple": "tuple"}
SCALARS = {"Void": "none", "Bool": "boolean", "Char_S": "character", "Float": "real", "Double": "real",
           "LongDouble": "real", "Enum": "integer"}
INTEGERS = "SChar UChar Short UShort Int UInt Long ULong LongLong ULongLong".split()
FUNCTIONS = ("FunctionDecl", "CXXMethod", "CXXConstructor")
RECORDS = ("StructDecl", "ClassDecl")
HIDDEN = (2, 3)
KEEP_GOING = 0x200


def kind_of(cursor: clang.Cursor) -> str:
    return clang.text_of(clang.kind_spelling(cursor.kind)).replace(" ", "")


def name_of(cursor: clang.Cursor) -> str:
    return clang.text_of(clang.cursor_spelling(cursor))


def spelling_of(type_: clang.Type) -> str:
    return clang.text_of(clang.type_spelling(clang.unqualified(type_)))


def is_plain(type_: Json) -> bool:
    """Whether a struct that holds it is mere data."""
    if type_["kind"] == "pointer":
        return bool(type_["parts"][0]["kind"] == "character")
    return type_["kind"] not in ("object", "other") and all(map(is_plain, type_.get("parts", [])))


def record_of(written: clang.Type, bare: clang.Type, inside: tuple[str, ...]) -> Json:
    declaration = clang.declaration_of(bare)
    name, identity = name_of(declaration), spelling_of(bare)
    if identity.startswith(("std::basic_string<char", "std::string")):
        return {"kind": "text", "name": "std::string"}
    if identity.startswith("std::") and name in CONTAINERS:
        kind = CONTAINERS[name]
        count = clang.template_arguments(bare) if kind == "tuple" else 2 if kind == "map" else 1
        parts = [type_of(clang.template_argument(bare, index), inside) for index in range(count)]
        listed = ", ".join(part["name"] for part in parts)
        return {"kind": kind, "name": f"std::{name}<{listed}>", "parts": parts}
    if clang.is_in_system_header(clang.location_of(declaration)):
        return {"kind": "other", "name": spelling_of(written)}
    members = [] if identity in inside else clang.children_of(clang.definition_of(declaration))
    fields = [one for one in members if kind_of(one) == "FieldDecl"]
    parts = [type_of(clang.cursor_type(one), (*inside, identity)) for one in fields]
    is_data = bool(fields) and kind_of(declaration) != "UnionDecl" and all(map(is_plain, parts)) and not any(
        clang.access_of(one) in HIDDEN or kind_of(one) in ("CXXConstructor", "C++baseclassspecifier")
        for one in members)
    return {"kind": "record" if is_data else "object", "name": spelling_of(written), "identity": identity,
            "parts": parts if is_data else [], "fields": [name_of(one) for one in fields] if is_data else []}


def type_of(written: clang.Type, inside: tuple[str, ...] = (), is_parameter: bool = False) -> Json:
    bare = clang.canonical_type(written)
    kind = clang.text_of(clang.type_kind_spelling(bare.kind))
    made: Json = {"kind": "integer" if kind in INTEGERS else SCALARS.get(kind, "other"),
                  "name": spelling_of(bare if kind in (*INTEGERS, *SCALARS) and kind != "Enum" else written)}
    if made["kind"] in ("integer", "real"):
        made.update(size=8 * clang.size_of(bare), is_unsigned=kind.startswith("U"))
    elif kind == "Record":
        made = record_of(written, bare, inside)
    elif kind in ("Pointer", "LValueReference") or kind.endswith("Array"):
        step = clang.element_of if kind.endswith("Array") else clang.pointee_of
        is_typedef = step(written).kind == 0
        part = type_of(step(bare if is_typedef else written), inside)
        if kind == "LValueReference":
            return {**part, "is_reference": True}
        if part["kind"] == "none":
            part.update(kind="object", identity="void")
        part["is_const"] = part.get("is_const") or kind.endswith("Array") and bool(clang.is_const(bare))
        is_array = kind.endswith("Array") and not is_parameter
        size = max(0, clang.array_size(bare))
        name = spelling_of(written) if is_typedef and part["kind"] in ("record", "object") else (
            f"{part['name']}[{size}]" if is_array
            else part["name"] + ("*" if part["name"][-1] == "*" else " *"))
        return {"kind": "array" if is_array else "pointer", "name": name, "parts": [part], "size": size}
    return {**made, "is_const": bool(clang.is_const(bare))}


class Reader:
    def __init__(self, paths: list[str]) -> None:
        self.paths = {os.path.realpath(os.fsencode(path)): path.removeprefix("./") for path in paths}

    def place_of(self, location: clang.Location) -> tuple[str, int]:
        file, offset = clang.place_of(location)
        return self.paths.get(os.path.realpath(clang.c_string(clang.file_name(file)) or b""), ""), offset

    def function(self, cursor: clang.Cursor, path: str) -> Json:
        kind, children = kind_of(cursor), clang.children_of(cursor)
        extent = clang.extent_of(cursor)
        with open(path, "rb") as source:
            begin, end = (self.place_of(side(extent))[1] for side in (clang.range_start, clang.range_end))
            text = source.read()[begin:end].decode(errors="replace")
        head = re.split(r"\{|(?<=\))\s*:", re.sub(r"(?s)//[^\n]*|/\*.*?\*/", " ", text))[0]
        owner = clang.parent_of(cursor)
        is_constructor = kind == "CXXConstructor"
        return {
            "name": name_of(cursor), "owner": name_of(owner) if kind != "FunctionDecl" else "", "file": path,
            "role": "constructor" if is_constructor
            else "method" if kind == "CXXMethod" and not clang.is_static_method(cursor) else "function",
            "written": re.sub(r"^(?:(?:static|inline|extern) )+", "", " ".join(head.split())),
            "identity": spelling_of(clang.canonical_type(clang.cursor_type(cursor))),
            "is_defined": bool(clang.is_definition(cursor)),
            "is_private": clang.access_of(cursor) in HIDDEN
            or kind == "FunctionDecl" and head.startswith("static"),
            "result": type_of(clang.cursor_type(owner) if is_constructor else clang.result_of(cursor)),
            "parameters": [
                {"name": name_of(one), "type": type_of(clang.cursor_type(one), is_parameter=True)}
                for one in children if kind_of(one) == "ParmDecl"
            ],
        }

    def functions(self, parent: clang.Cursor) -> Iterator[Json]:
        for cursor in clang.children_of(parent):
            location = clang.location_of(cursor)
            if clang.is_in_system_header(location) or not (path := self.place_of(location)[0]):
                continue
            kind, type_ = kind_of(cursor), clang.cursor_type(cursor)
            if kind in FUNCTIONS:
                yield self.function(cursor, path)
            elif kind in (*RECORDS, "LinkageSpec"):
                yield from self.functions(cursor)
            record = clang.definition_of(clang.declaration_of(clang.canonical_type(type_)))
            if (
                kind in (*RECORDS, "TypedefDecl") and kind_of(record) in RECORDS
                and name_of(cursor).isidentifier()
                and all(kind_of(one) != "CXXConstructor" for one in clang.children_of(record))
            ):
                # A variable of the type can be declared.
                yield {"name": name_of(cursor), "owner": name_of(cursor), "role": "type", "is_defined": True,
                       "file": self.place_of(clang.location_of(record))[0], "result": type_of(type_),
                       "written": spelling_of(type_), "parameters": []}


def main(arguments: list[str]) -> None:
    first = arguments.index("--")
    second = arguments.index("--", first + 1)
    flags = [os.fsencode(flag) for flag in arguments[:first]
             if not re.match(r"-Wl,|-l|\.gabarito/.*\.c$", flag)]
    flags += [b"-Wno-everything", b"-ferror-limit=0", b"-fsigned-char"]
    reader = Reader(arguments[second + 1:])
    found: list[Json] = []
    for source in arguments[first + 1:second]:
        unit = clang.parse(clang.create_index(0, 0), os.fsencode(source),
                           (ctypes.c_char_p * len(flags))(*flags), len(flags), None, 0, KEEP_GOING)
        found += [one for one in reader.functions(clang.root_of(unit)) if one not in found]
    print(json.dumps(found), flush=True)
    os._exit(0)


main(sys.argv[1:])
