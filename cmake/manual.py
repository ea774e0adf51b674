"""Writes the man pages and the bash completion from the program's --help, and prints their paths.

Usage: manual.py PROGRAM SHARE_FOLDER
"""

import gzip
import os
import re
import shlex
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
MAN_FOLDERS = {"en": "man/man1", "pt": "man/pt_BR/man1"}


@dataclass
class Help:
    """One --help. A table maps terms, such as "--seed N", to what they mean."""

    summary: str
    usage: str
    tables: list[dict[str, str]]
    examples: list[str]

    def terms(self) -> dict[str, str]:
        return {term: meaning for table in self.tables for term, meaning in table.items()}

    def options(self) -> dict[str, str]:
        """Each long option, with the name of its value."""
        found = (re.search(r"(--\S+) ?(.*)", term) for term in self.terms())
        return {match[1]: match[2] for match in found if match}


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def read_table(lines: list[str]) -> dict[str, str]:
    # The meaning of a long term starts on the next line.
    rows = re.sub(r"\n {3,}", "  ", "\n".join(lines)).splitlines()
    return {term: meaning.strip() for term, _, meaning in (row.strip().partition("  ") for row in rows)}


def read_help(program: str, language: str, *command: str) -> Help:
    text = output_of(program, *command, "--lang", language, "--help")
    head, *tables, examples = (part.splitlines() for part in re.split(r"\n\n+", text.strip()))
    return Help(
        " ".join(head[:-1]),
        head[-1].partition(": ")[2],
        [read_table(table[1:]) for table in tables],
        [line.strip() for line in examples[1:]],
    )


def read_commands(program: str, language: str, top: Help) -> dict[str, Help]:
    return {name: read_help(program, language, name) for name in top.tables[-1]}


def roff(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return r"\&" + re.sub(r"[^\x00-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", escaped)


def roff_table(table: dict[str, str]) -> list[str]:
    return [f".TP\n\\fB{roff(term)}\\fR\n{roff(meaning)}" for term, meaning in table.items()]


def roff_examples(examples: list[str]) -> list[str]:
    return [".PP", ".EX", *map(roff, examples), ".EE"]


def man_page(program: str, language: str) -> str:
    say = tomllib.loads((HERE / "manual.toml").read_text(encoding="utf-8"))[language]
    top = read_help(program, language)
    version = output_of(program, "--version").strip()
    lines = [f'.TH GABARITO 1 "" "{version}"', ".nh", ".ad l"]
    lines += [f".SH {roff(say['name'])}", rf"gabarito \- {roff(say['purpose'])}"]
    lines += [f".SH {roff(say['synopsis'])}", roff(top.usage)]
    lines += [f".SH {roff(say['description'])}", roff(top.summary), *roff_table(top.tables[0])]
    lines += [*roff_examples(top.examples), f".SH {roff(say['commands'])}"]
    for command in read_commands(program, language, top).values():
        lines += [f".SS {roff(command.usage)}", roff(command.summary)]
        lines += [*roff_table(command.terms()), *roff_examples(command.examples)]
    lines += [f".SH {roff(say['exit-status'])}", *roff_table(say["statuses"])]
    lines += [f".SH {roff(say['see-also'])}", roff(say["docs"])]
    return "\n".join(lines) + "\n"


def offered_for(value: str) -> str:
    """What completes a value such as "FILE", "pt|en" or "N|random"."""
    return value if value in ("FILE", "DIR") else " ".join(filter(str.islower, value.split("|")))


def bash_table(table: dict[str, str]) -> str:
    rows = (f"\n    [{shlex.quote(key)}]={shlex.quote(value)}" for key, value in table.items())
    return "".join(rows) + "\n  "


def completion(program: str) -> str:
    top = read_help(program, "en")
    commands = read_commands(program, "en", top)
    exercises = re.findall(r"\w+", commands["check"].terms()["exercise"])
    blanks = {
        "commands": " ".join(commands),
        "exercise_commands": " ".join(name for name, page in commands.items() if "exercise" in page.terms()),
        "exercises": " ".join(word for word in exercises if word != "or"),
        "options": bash_table(
            {name: " ".join(page.options()) for name, page in {"gabarito": top, **commands}.items()}
        ),
        "values": bash_table(
            {
                name + option: offered_for(value)
                for name, page in {"": top, **commands}.items()
                for option, value in page.options().items()
                if value
            }
        ),
    }
    template = (HERE / "completion.bash.in").read_text(encoding="utf-8")
    return re.sub(r"@(\w+)@", lambda match: blanks[match[1]], template)


def main(program: str, share: str) -> None:
    files = {"bash-completion/completions/gabarito": completion(program).encode()}
    for language, folder in MAN_FOLDERS.items():
        files[f"{folder}/gabarito.1.gz"] = gzip.compress(man_page(program, language).encode(), mtime=0)
    # Like CMake's own files, these are for every user to read.
    os.umask(0o022)
    for name, content in files.items():
        path = Path(share, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        print(name)


if __name__ == "__main__":
    main(*sys.argv[1:])
