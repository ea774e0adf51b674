"""Print the tokens of a source file: lex.py LEXER FILE.

LEXER is a Pygments alias, or "-" to choose by file name. Each line of output is "KIND OFFSET LENGTH", in
bytes, where KIND is k (keyword), n (name), d (number), s (string) or p (punctuation). Exit status: 2 for a
wrong call or an unreadable file, 4 when there is no such lexer.

Pygments is a highlighter: it tells code from strings and comments well, but cuts code into pieces that suit
colours. So it is asked only for that distinction, and the code is cut again here, alike for every language.
"""

import itertools
import os
import re
import sys
from typing import Any, Iterator, NamedTuple

from pygments.lexer import RegexLexer, bygroups, include, inherit, words
from pygments.lexers import get_lexer_by_name, get_lexer_for_filename
from pygments.token import Comment, Keyword, Name, Other, String, Text
from pygments.util import ClassNotFound


class Token(NamedTuple):
    kind: str
    start: int
    end: int


CODE = re.compile(
    r"""(?P<d> \d+(?=(?:if|else|then|do|of)\b) | \d\w*(?:\.(?![.A-Za-z_$])\w*)? )
      | (?P<n> (?:r\#)?[\w$]+ )
      | (?P<p> \?\?=? | \?-> | \?\.(?!\d) | \.\.[.=]? | [=!]==? | [-+*/%&|^.:<>]= | [-=<]>
             | :: | && | \|\| | \+\+ | -- | << | >> | \S )""",
    re.VERBOSE,
)


def php_heredoc(lexer: Any, match: re.Match[str]) -> Iterator[tuple[int, Any, str]]:
    """A heredoc is a string, but for the code in each {$...}."""
    start = match.start()
    for number, piece in enumerate(re.split(r"(?<=\{)(\$[^\n}]*)(?=\})", match.group())):
        if number % 2 == 0:
            yield start, String, piece
        else:
            for index, kind, value in type(lexer)(startinline=True).get_tokens_unprocessed(piece):
                yield start + index, kind, value
        start += len(piece)


# Rules tried before those of Pygments, by lexer and state. Each mends a case where Pygments takes code for a
# string or comment, or the reverse. A state without `inherit` is replaced whole.
REPAIRS: dict[str, dict[str, list[Any]]] = {
    # The stock lexer hides macro bodies, and guesses at function headers across comments.
    "c": {"root": [
        (r"//(?:\\\n|.)*|/\*[\s\S]*?(?:\*/|\Z)|\\[ \t]*\n", Comment),
        (r'(?:u8|[LuU])?R"([^\s()\\]{0,16})\([\s\S]*?\)\1"', String),
        (r'''(?:u8|[LuU])?(?:"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')''', String),
        (r"(?:if|else|switch|case|while|for|do|return|break|continue)\b", Keyword),
        (r"\d(?:'?\w)*|[\w$]+|[\s\S]", Text),
    ]},
    # Whether `match` is a keyword takes the whole statement to tell.
    "python": {"soft-keywords": []},
    "java": {"root": [
        (r'''"""(?:\\.|[^\\])*?"""|'\\[0-7]{1,3}\'''', String),
        (r"(?:public|private|protected|static|record|var)\b", Keyword),
        (r"\s+", Text),
        inherit,
    ]},
    "javascript": {
        "root": [(r"\+\+|--", Text), (r"=>", Text, "slashstartsregex"), inherit],
        "badregex": [(r"/", Text, "#pop")],
        "interp-inside": [(r"\{", Text, "braces"), inherit],
        "braces": [(r"\{", Text, "#push"), (r"\}", Text, "#pop"), include("root")],
    },
    # The stock lexer hides the code in an interpolated string, and takes a line in brackets for an attribute.
    "csharp": {
        "root": [
            (r"//.*|/\*[\s\S]*?(?:\*/|\Z)|^[ \t]*#.*", Comment),
            (r'\$@"|@\$"', String, "verbatim"),
            (r'\$"', String, "interpolated"),
            (r'"""[\s\S]*?"""|@"(?:""|[^"])*"|"(?:\\.|[^"\\\n])*"' r"|'(?:\\.|[^'\\\n])+'", String),
            (r"(?:if|else|switch|case|while|for|foreach|do|return|break|continue)\b", Keyword),
            (r"\w+|[\s\S]", Text),
        ],
        "interpolated": [(r'\{\{|\\.|[^"{]', String), (r"\{", Text, "hole"), (r'"', String, "#pop")],
        "verbatim": [(r'\{\{|""|[^"{]', String), (r"\{", Text, "hole"), (r'"', String, "#pop")],
        "hole": [(r"\{", Text, "#push"), (r"\}", Text, "#pop"), include("root")],
    },
    "rust": {"base": [(r"\$", Text), inherit]},
    "php": {
        "root": [(r"<\?xml", Other), (r"<\?=", Comment, "php"), inherit],
        "php": [
            (r"#\[[^\]\n]*\]|(?://|#)(?:(?!\?>)[^\n])*|/\*.*?\*/", Comment),
            (r"<<<[ \t]*'(\w+)'(?:\n.*?)??\n[ \t]*\1\b", String),
            (r'<<<[ \t]*"?(\w+)"?(?:\n.*?)??\n[ \t]*\1\b', php_heredoc),
            (r"->|::|[~!%^&*+=|:.<>/@-]", Text),
            inherit,
        ],
    },
    # Free Pascal nests comments, and reads nothing after the final "end.".
    "delphi": {"root": [
        (r"\{(?:[^{}]|\{[^{}]*\})*\}|\{[^}]*\}|\(\*[\s\S]*?\*\)|//.*", Comment),
        (r"'[^'\n]*'|#\$?[0-9A-Fa-f]+", String),
        (r"(?i)(end\s*\.)(?!\.)([\s\S]*)", bygroups(Text, Comment)),
        (words(("if", "else", "case", "while", "do", "begin", "end"), prefix="(?i)", suffix=r"\b"), Keyword),
        (r"&?\w+", Name),
        (r"[\s\S]", Text),
    ]},
}
C_FAMILY = ("c", "cpp", "objective-c", "objective-c++", "arduino", "cuda")


def find_lexer(alias: str, path: str, text: str) -> tuple[str, Any]:
    """The language's key in REPAIRS, or else its first alias, and its mended lexer."""
    if alias != "-":
        lexer = get_lexer_by_name(alias)
    else:
        try:
            lexer = get_lexer_for_filename(os.path.basename(path), text)
        except ClassNotFound:
            lexer = get_lexer_for_filename(os.path.basename(path).lower(), text)
    language = lexer.aliases[0] if lexer.aliases else ""
    if language == "text":
        raise ClassNotFound("plain text is not a language")
    if language in C_FAMILY:
        language = "c"
    if language == "typescript":
        # Its strings and comments are those of JavaScript.
        language, lexer = "javascript", get_lexer_by_name("javascript")
    if language not in REPAIRS:
        return language, lexer
    base: Any = RegexLexer if language in ("c", "csharp", "delphi") else type(lexer)
    return language, type(base)("Mended", (base,), {"tokens": REPAIRS[language]})()


def decode(data: bytes) -> tuple[str, list[int]]:
    """The text, without a BOM and with LF line ends, and the byte offset of each character and of the end."""
    start = 3 if data.startswith(b"\xef\xbb\xbf") else 0
    try:
        encoding, raw = "utf-8", data[start:].decode("utf-8")
    except UnicodeDecodeError:
        encoding, raw = "latin-1", data[start:].decode("latin-1")
    characters = re.findall(r"\r\n|[\s\S]", raw)
    offsets = list(itertools.accumulate((len(c.encode(encoding)) for c in characters), initial=start))
    # Many lexers end a comment only at a newline, so the text gets a last one that takes no bytes.
    return re.sub(r"\r\n?", "\n", raw) + "\n", offsets + [len(data)]


def classify(language: str, lexer: Any, text: str) -> str:
    """A letter per character of `text`: s in a string, # in a comment, k in a keyword, c in other code."""
    classes = bytearray(b"c" * len(text))
    cursor = 0
    for index, kind, value in lexer.get_tokens_unprocessed(text):
        # Some lexers skip text, and some count from the start of a fragment.
        if index < cursor or not text.startswith(value, index):
            index = text.find(value, cursor)
        if index < 0:
            continue
        cursor = index + len(value)
        if kind in Comment or kind in Other or (kind in String.Doc and language != "python"):
            classes[index:cursor] = b"#" * len(value)
        elif kind in String:
            classes[index:cursor] = b"s" * len(value)
        elif kind in Keyword:
            classes[index:cursor] = b"k" * len(value)
    return classes.decode()


def cut(text: str, classes: str) -> Iterator[Token]:
    for span in re.finditer(r"s+|[ck]+", classes):
        if classes[span.start()] == "s":
            yield Token("s", *span.span())
            continue
        for match in CODE.finditer(text, *span.span()):
            is_keyword = match.lastgroup == "n" and "c" not in classes[match.start():match.end()]
            yield Token("k" if is_keyword else str(match.lastgroup), *match.span())


def split_lines(tokens: list[Token], text: str, classes: str) -> Iterator[list[Token]]:
    """The tokens by line, where a newline in a string or comment ends nothing."""
    line: list[Token] = []
    for token in tokens:
        if line and any(text[i] == "\n" and classes[i] != "#" for i in range(line[-1].end, token.start)):
            yield line
            line = []
        line.append(token)
    if line:
        yield line


def without_directives(tokens: list[Token], text: str, classes: str) -> Iterator[Token]:
    """C's tokens less its directives and the branches that a constant rules out. Macros stay."""
    # Per open #if: whether this branch is ruled out, and whether the later ones are.
    branches: list[tuple[bool, bool]] = []
    for line in split_lines(tokens, text, classes):
        spelt = [text[token.start:token.end] for token in line]
        directive = "".join(spelt[1:2]) if spelt[0] == "#" else None
        if directive in ("if", "ifdef", "ifndef"):
            branches.append((False, False))
        if branches and directive in ("if", "elif", "elifdef", "elifndef", "else"):
            condition = "".join(spelt[2:]).strip("()")
            settled = branches[-1][1]
            branches[-1] = (settled or condition in ("0", "false"), settled or condition == "1")
        elif branches and directive == "endif":
            branches.pop()
        elif directive in (None, "define") and not any(dead for dead, _ in branches):
            yield from line[2:] if directive else line


def without_docstrings(tokens: list[Token], text: str, classes: str) -> Iterator[Token]:
    """Python's tokens less the strings that stand alone as statements, which serve as comments."""
    is_read = any(text[token.start:token.end] == "__doc__" for token in tokens)
    depth = 0
    continued = False
    for line in split_lines(tokens, text, classes):
        if is_read or depth > 0 or continued or any(token.kind != "s" for token in line):
            yield from line
        marks = [text[token.start] for token in line if token.kind == "p"]
        depth += sum((mark in "([{") - (mark in ")]}") for mark in marks)
        continued = marks[-1:] == ["\\"]


def main(arguments: list[str]) -> int:
    if len(arguments) != 2:
        print("usage: lex.py LEXER FILE", file=sys.stderr)
        return 2
    alias, path = arguments
    try:
        with open(path, "rb") as file:
            text, offsets = decode(file.read())
        language, lexer = find_lexer(alias, path, text)
    except (OSError, ClassNotFound) as error:
        print(f"lex.py: {error}", file=sys.stderr)
        return 2 if isinstance(error, OSError) else 4
    classes = classify(language, lexer, text)
    tokens = list(cut(text, classes))
    if language == "c":
        tokens = list(without_directives(tokens, text, classes))
    elif language == "python":
        tokens = list(without_docstrings(tokens, text, classes))
    spans = ((kind, offsets[start], offsets[end] - offsets[start]) for kind, start, end in tokens)
    sys.stdout.write("".join(f"{kind} {offset} {length}\n" for kind, offset, length in spans if length))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
