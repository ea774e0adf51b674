#include "harness/authored/kattis/jury.hpp"

#include <algorithm>

#include "harness/authored/kattis/programs.hpp"
#include "harness/execute/tools.hpp"
#include "harness/exercise/exercise.hpp"
#include "harness/process/parallel.hpp"
#include "harness/process/progress.hpp"
#include "harness/text/pattern.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::authored::kattis {
namespace {

bool is_python_2(const Script& script) {
  static const text::Pattern signs(
      R"((?m)\A#!.*(?:python2|pypy\b)|\b(?:raw_input|xrange)\s*\(|^\s*print\s+[^\s(=])");
  return std::ranges::any_of(script.source.files, [](const process::File& file) {
    return file.path.ends_with(".py2") || (file.path.ends_with(".py") && signs.is_in(file.content));
  });
}

bool is_ruled_right(const Tool& checker, const ExampleFile& test, const std::string& answer,
                    const std::string& output) {
  std::vector<std::string> arguments{"case.in", "case.ans", "feedback/"};
  arguments.insert(arguments.end(), test.checker_arguments->begin(), test.checker_arguments->end());
  return accepts(checker.run(
      {.stdin_text = output,
       .arguments = std::move(arguments),
       .files = {{"case.in", test.input}, {"case.ans", answer}, {"feedback/judgemessage.txt", ""}},
       .bytes = test.input.size() + output.size()}));
}

struct Tried {
  /// Why it is left out, if it is.
  std::string flaw{};
  /// It is right, but in a way that only the compiler's habit makes so, as by an overflow that wraps.
  bool is_undefined = false;
  std::vector<std::string> outputs{};
  double slowest_seconds = 0;
  /// The mean on all but the largest tests, with sanitizers where it has them and without.
  double usual_seconds = 0;
  double watched_seconds = 0;
};

Tried try_accepted(const Tool& program, const Tool& checker, const std::vector<ExampleFile>& data) try {
  constexpr execute::Yardstick roomy{.output_bytes = std::size_t{2} << 20};
  const std::size_t smaller = data.size() - data.size() / 4;
  Tried tried;
  for (const ExampleFile& test : data) {
    const sandbox::Run run = program.run(on_stdin(test.input), {.yardstick = roomy});
    if (!run.succeeded() || (test.output && !is_ruled_right(checker, test, *test.output, run.out)))
      return {"fails"};
    tried.slowest_seconds = std::max(tried.slowest_seconds, static_cast<double>(run.cpu_us) / 1e6);
    const double share = tried.outputs.size() < smaller ? 1e-6 / static_cast<double>(smaller) : 0;
    tried.usual_seconds += share * static_cast<double>(run.cpu_us);
    tried.outputs.push_back(run.out);
    if (!program.built().has_sanitizers()) continue;
    const sandbox::Run watched = program.run(on_stdin(test.input), {.sanitized = true, .yardstick = roomy});
    tried.watched_seconds += share * static_cast<double>(watched.cpu_us);
    const auto finding = toolchain::read_sanitizer_report(watched.err, program.project().code);
    if (!finding || finding->spot.line == 0 || watched.filled_stack) continue;
    if (finding->kind != "integer-overflow" && finding->kind != "undefined") return {"memory"};
    tried.is_undefined = true;
  }
  return tried;
} catch (const ExerciseFault&) {
  return {"unbuilt"};
} catch (const toolchain::Unclear&) {
  return {"unbuilt"};
}

Script checker_of(const Package& package, LeftOut& left_out) {
  if (package.output_validators.empty()) return default_checker();
  const std::vector<Script> usable = runnable(package.output_validators, left_out);
  const std::vector<Validator> programs = combined(usable, {});
  if (usable.size() < package.output_validators.size() || programs.size() != 1)
    throw wrong_call({"kattis.checker-unfit", {{"name", package.output_validators.back().path}}});
  return programs.front().script;
}

}  // namespace

std::vector<Script> runnable(const std::vector<Script>& scripts, LeftOut& left_out) {
  std::vector<Script> kept;
  for (const Script& script : scripts) {
    try {
      execute::find_tools(project_of({}, script).language);
      if (is_python_2(script)) {
        left_out["python2"].push_back(script.path);
      } else {
        kept.push_back(script);
      }
    } catch (const Error&) {
      left_out["language"].push_back(script.path);
    }
  }
  return kept;
}

std::unique_ptr<Tool> tool_of(const sandbox::Workspace& workspace, const Script& script, bool sanitize) {
  return std::make_unique<Tool>(
      workspace, project_of({}, script), script.path,
      execute::ProgramOptions{.time_limit = 20, .memory_mib = 2048, .sanitize = sanitize});
}

Jury try_jury(const Package& package, const std::vector<ExampleFile>& data,
              const sandbox::Workspace& workspace, LeftOut& left_out) {
  Jury jury{checker_of(package, left_out)};
  const std::unique_ptr<Tool> checker = tool_of(workspace, jury.checker);
  checker->built();
  const std::vector<Script> programs = runnable(package.accepted, left_out);
  std::vector<Tried> tried(programs.size());
  process::Stage stage("programs", programs.size());
  process::for_each_index(programs.size(), process::core_count(), [&](std::size_t index, std::size_t) {
    tried[index] = try_accepted(*tool_of(workspace, programs[index], true), *checker, data);
    stage.advance();
    return true;
  });
  std::vector<std::size_t> fit;
  for (std::size_t index = 0; index < programs.size(); ++index) {
    if (tried[index].flaw.empty()) {
      fit.push_back(index);
      if (tried[index].is_undefined) jury.undefined.push_back(programs[index].path);
      jury.check_seconds =
          std::max(jury.check_seconds, tried[index].usual_seconds + tried[index].watched_seconds);
      jury.slowest_seconds = std::max(jury.slowest_seconds, tried[index].slowest_seconds);
    } else {
      left_out[tried[index].flaw].push_back(programs[index].path);
    }
  }
  if (fit.empty()) throw wrong_call({"kattis.no-solution"});
  // The solution is asked about every case, so a quick one in a quick language is taken. Small differences in
  // time are noise.
  std::ranges::stable_sort(fit, {}, [&](std::size_t index) {
    const toolchain::Language language = project_of({}, programs[index]).language;
    return std::tuple(tried[index].is_undefined, language.sanitize_flags.empty(),
                      std::max(tried[index].usual_seconds, 0.02), std::max(tried[index].slowest_seconds, 0.5),
                      language.startup_seconds);
  });
  jury.answer_seconds = tried[fit.front()].usual_seconds;
  for (const std::size_t index : fit) jury.accepted.push_back(programs[index]);
  for (std::size_t test = 0;
       test < data.size() && !package.output_validators.empty() && jury.are_answers_outputs; ++test) {
    const std::string& own = tried[fit.front()].outputs[test];
    const std::string answer = data[test].output.value_or(own);
    jury.are_answers_outputs = is_ruled_right(*checker, data[test], answer, answer) &&
                               is_ruled_right(*checker, data[test], own, tried[fit.back()].outputs[test]);
  }
  return jury;
}

}  // namespace gabarito::authored::kattis
