// A case is one text, and so is an answer, also where a program has more than stdin and stdout.
//
// - With `takes_parts`, a case's lines `[arguments] WORD...`, and those from `[file NAME]` to `[end]`, are
//   taken out of its stdin.
// - With `returns_files`, each file that the program wrote follows its stdout, in the same form.
// - With a `mark`, our caller prints a record for each call: the byte 0x1E, the mark, and a line such as
//   `sort: returns 2; leaves v=[1, 3]`. In place of `returns` it may have `raises TYPE`, `missing`, `differs`
//   or `skipped`. The answer is those lines, each with `prints "TEXT"` for what came before its record, so
//   nothing that a module prints can pass for a result. An empty record ends what is printed as the module is
//   loaded.
#pragma once

#include "harness/execute/runner.hpp"

namespace gabarito::execute {

Feed unpacked(Feed feed, const toolchain::Project& project);

/// Makes the run's `out` its whole answer.
void gather_answer(sandbox::Run& run, const toolchain::Project& project);

/// Cuts the files off an answer, and returns them.
std::vector<process::File> take_files(std::string& answer);
void append_files(std::string& answer, const std::vector<process::File>& files);

/// In double quotes, with escapes.
std::string in_quotes(std::string_view text);

}  // namespace gabarito::execute
