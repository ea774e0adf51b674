"""Shows that tidy.py passes over a unit only while nothing that decides its findings has changed.

scripts/lint runs it, with the version of clang-tidy in GABARITO_LLVM.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

FAULT = "int* nothing = 0;\n"
CONFIG = "Checks: -*,modernize-use-nullptr{}\nWarningsAsErrors: '*'\nHeaderFilterRegex: .*\n"


class Stamps(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.clone("a clone")
        self.expect(0, "2 of 2 units")

    def clone(self, name: str, flags: str = "") -> None:
        self.root = self.folder / name
        (self.root / "build").mkdir(parents=True, exist_ok=True)
        unity = self.root / "build/unity.cxx"
        command = f"clang++ {flags} -c {shlex.quote(str(unity))}"
        entry = {"directory": str(unity.parent), "file": str(unity), "command": command}
        self.write("build/compile_commands.json", json.dumps([entry]))
        self.write("build/unity.cxx", f'#include "{self.root}/built.cpp"\n')
        self.write("built.cpp", f'#include "header.hpp"\n#ifdef FAULTY\n{FAULT}#endif\ntypedef int Old;\n')
        self.write("header.hpp", "")
        self.write("apart.cpp", FAULT.replace("\n", "  // NOLINT\n"))
        self.write(".clang-tidy", CONFIG.format(""))

    def write(self, name: str, text: str) -> None:
        (self.root / name).write_text(text, encoding="utf-8")

    def expect(self, status: int, text: str, *options: str) -> None:
        command = [sys.executable, str(Path(__file__).with_name("tidy.py")), *options, "--build=build",
                   f"--llvm={os.environ['GABARITO_LLVM']}", "--stamps=../stamps", "built.cpp", "apart.cpp"]
        said = subprocess.run(command, cwd=self.root, capture_output=True, encoding="utf-8")
        self.assertIn(text, said.stdout, said.stderr)
        self.assertEqual(said.returncode, status)

    def test_a_pass_serves_another_clone_unless_all_are_asked_for(self) -> None:
        self.clone("another clone")
        self.expect(0, "0 of 2 units")
        self.expect(0, "2 of 2 units", "--all")

    def test_a_fault_in_a_header_fails_every_time(self) -> None:
        self.write("header.hpp", FAULT)
        self.expect(1, "1 of 2 units")
        self.expect(1, "use nullptr")

    def test_a_comment_counts(self) -> None:
        self.write("apart.cpp", FAULT)
        self.expect(1, "use nullptr")

    def test_a_flag_counts(self) -> None:
        self.clone("a clone", "-DFAULTY")
        self.expect(1, "use nullptr")

    def test_the_configuration_counts(self) -> None:
        self.write(".clang-tidy", CONFIG.format(",modernize-use-using"))
        self.expect(1, "modernize-use-using")

    def test_a_missing_header_fails(self) -> None:
        (self.root / "header.hpp").unlink()
        self.expect(1, "file not found")


if __name__ == "__main__":
    unittest.main()
