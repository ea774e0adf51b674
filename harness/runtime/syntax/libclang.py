"""The few calls of libclang that c_tree.py needs.

Debian's own binding would bring all of clang's development files, and cannot be installed beside another
version.
"""

from __future__ import annotations

import ctypes
from ctypes import POINTER, byref, c_char_p, c_int, c_uint, c_void_p

LIBRARY = ctypes.PyDLL("libclang-19.so.19")


class Cursor(ctypes.Structure):
    _fields_ = [("kind", c_int), ("extra", c_int), ("data", c_void_p * 3)]


class Location(ctypes.Structure):
    _fields_ = [("data", c_void_p * 2), ("number", c_uint)]


class Range(ctypes.Structure):
    _fields_ = [("data", c_void_p * 2), ("begin", c_uint), ("end", c_uint)]


class Type(ctypes.Structure):
    _fields_ = [("kind", c_int), ("data", c_void_p * 2)]


class String(ctypes.Structure):
    _fields_ = [("data", c_void_p), ("flags", c_uint)]


def bind(name: str, result: type | None, *arguments: type) -> ctypes._NamedFuncPointer:
    function = LIBRARY["clang_" + name]
    function.restype, function.argtypes = result, arguments
    return function


Visitor = ctypes.PYFUNCTYPE(c_int, Cursor, Cursor, ctypes.py_object)
PLACE = (Location, POINTER(c_void_p), c_void_p, c_void_p, POINTER(c_uint))

create_index = bind("createIndex", c_void_p, c_int, c_int)
parse = bind(
    "parseTranslationUnit", c_void_p, c_void_p, c_char_p, POINTER(c_char_p), c_int, c_void_p, c_uint, c_uint
)
diagnostic_count = bind("getNumDiagnostics", c_uint, c_void_p)
file_name = bind("getFileName", String, c_void_p)
root_of = bind("getTranslationUnitCursor", Cursor, c_void_p)
visit_children = bind("visitChildren", c_uint, Cursor, Visitor, ctypes.py_object)
location_of = bind("getCursorLocation", Location, Cursor)
extent_of = bind("getCursorExtent", Range, Cursor)
range_start = bind("getRangeStart", Location, Range)
range_end = bind("getRangeEnd", Location, Range)
is_in_system_header = bind("Location_isInSystemHeader", c_int, Location)
file_location = bind("getFileLocation", None, *PLACE)
spelling_location = bind("getSpellingLocation", None, *PLACE)
referenced_by = bind("getCursorReferenced", Cursor, Cursor)
is_definition = bind("isCursorDefinition", c_uint, Cursor)
overload_of = bind("getOverloadedDecl", Cursor, Cursor, c_uint)
storage_class = bind("Cursor_getStorageClass", c_int, Cursor)
cursor_type = bind("getCursorType", Type, Cursor)
canonical_type = bind("getCanonicalType", Type, Type)
cursor_spelling = bind("getCursorSpelling", String, Cursor)
kind_spelling = bind("getCursorKindSpelling", String, c_int)
type_spelling = bind("getTypeSpelling", String, Type)
pointee_of = bind("getPointeeType", Type, Type)
element_of = bind("getArrayElementType", Type, Type)
array_size = bind("getArraySize", ctypes.c_longlong, Type)
size_of = bind("Type_getSizeOf", ctypes.c_longlong, Type)
is_const = bind("isConstQualifiedType", c_uint, Type)
unqualified = bind("getUnqualifiedType", Type, Type)
declaration_of = bind("getTypeDeclaration", Cursor, Type)
template_argument = bind("Type_getTemplateArgumentAsType", Type, Type, c_uint)
template_arguments = bind("Type_getNumTemplateArguments", c_int, Type)
result_of = bind("getCursorResultType", Type, Cursor)
definition_of = bind("getCursorDefinition", Cursor, Cursor)
parent_of = bind("getCursorSemanticParent", Cursor, Cursor)
access_of = bind("getCXXAccessSpecifier", c_int, Cursor)
is_static_method = bind("CXXMethod_isStatic", c_uint, Cursor)
type_kind_spelling = bind("getTypeKindSpelling", String, c_int)
c_string = bind("getCString", c_char_p, String)


def text_of(string: String) -> str:
    return (c_string(string) or b"").decode(errors="replace")


def collect(cursor: Cursor, parent: Cursor, found: list[Cursor]) -> int:
    found.append(cursor)
    return 1


COLLECT = Visitor(collect)


def children_of(cursor: Cursor) -> list[Cursor]:
    found: list[Cursor] = []
    visit_children(cursor, COLLECT, found)
    return found


def place_of(location: Location, spelt: bool = False) -> tuple[int | None, int]:
    """The file and the offset. What a macro makes is where it is used, or if `spelt`, in its body."""
    file, offset = c_void_p(), c_uint()
    (spelling_location if spelt else file_location)(location, byref(file), None, None, byref(offset))
    return file.value, offset.value
