#include "harness/export/framed.hpp"

#include <fmt/format.h>

#include "harness/execute/program.hpp"
#include "harness/execute/streams.hpp"
#include "harness/exercise/framing.hpp"
#include "harness/process/child.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::export_ {
namespace {

void unpack_cases(std::vector<CaseFile>& cases, const toolchain::Project& solution, Additions& more) {
  for (CaseFile& one : cases) {
    execute::Feed feed = execute::unpacked({one.stdin_text}, solution);
    one.stdin_text = std::move(feed.stdin_text);
    if (!feed.arguments.empty())
      more.files.push_back({one.name + ".args", process::shell_line(feed.arguments) + "\n"});
    for (const process::File& file : feed.files)
      more.files.push_back({one.name + ".files/" + file.path, file.content});
    for (const process::File& file : execute::take_files(one.answer))
      more.files.push_back({one.name + ".written/" + file.path, file.content});
  }
  more.steps.push_back({"export.parts"});
}

/// The commands that build the test program, and that run it.
std::pair<std::string, std::string> commands_for(const toolchain::Project& tests) {
  const std::string& language = tests.language.id;
  if (language == "python") return {"true", "python3 " + tests.main};
  if (language == "java") return {"javac -encoding UTF-8 *.java", "java " + tests.unit};
  process::Command build{language == "c" ? "gcc" : "g++", "-o", "tests"};
  build.insert(build.end(), tests.sources.begin(), tests.sources.end());
  return {process::shell_line(build) + " -lm", "./tests"};
}

void add_test_program(std::vector<CaseFile>& cases, const toolchain::Project& solution, const Target& target,
                      const ExportContext& context, const sandbox::Workspace& workspace, Additions& more) {
  std::vector<std::string> scripts;
  scripts.reserve(cases.size());
  for (const CaseFile& one : cases) scripts.push_back(one.stdin_text);
  const toolchain::Project tests = context.exercise.calls->test_program(solution, scripts);
  execute::Program program(workspace, tests, {.time_limit = 10});
  if (!program.build().succeeded())
    throw cannot_judge({"error.export-tests", {{"reason", text::clip(program.build().failure().err, 300)}}});
  for (std::size_t number = 0; CaseFile & one : cases) {
    one.stdin_text = std::to_string(++number) + "\n";
    const sandbox::Run run = program.run({one.stdin_text}, {.cold = true});
    if (!run.succeeded()) throw cannot_judge({"error.export-tests", {{"reason", text::clip(run.err, 300)}}});
    one.answer = run.out;
  }
  const auto [build, start] = commands_for(tests);
  more.files.push_back(tests.file(tests.main));
  more.files.push_back(
      target.id == "vpl"
          ? process::File{"vpl_run.sh",
                          fmt::format("#!/bin/sh\n{} || exit\nprintf '#!/bin/sh\\nexec {}\\n' > "
                                      "vpl_execution\nchmod +x vpl_execution\n",
                                      build, start),
                          true}
          : process::File{"Makefile", fmt::format("all:\n\t@{}\n\nrun:\n\t@{}\n",
                                                  text::replace_all(build, "$", "$$"), start)});
  more.steps.push_back({"export.test-program",
                        {{"tests", tests.main},
                         {"module", text::join(tests.code, ", ")},
                         {"script", more.files.back().path}}});
}

}  // namespace

Additions frame_cases(std::vector<CaseFile>& cases, const toolchain::Project& solution, const Target& target,
                      const ExportContext& context, const sandbox::Workspace& workspace) {
  const bool has_parts = solution.takes_parts || solution.returns_files;
  if ((has_parts && target.id != "files") || (!solution.given.empty() && target.id == "boca"))
    throw wrong_call({"error.export-framed", {{"target", target.id}}});
  Additions more;
  if (has_parts) unpack_cases(cases, solution, more);
  if (context.exercise.calls) add_test_program(cases, solution, target, context, workspace, more);
  return more;
}

}  // namespace gabarito::export_
