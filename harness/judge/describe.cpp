#include "harness/judge/describe.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "harness/exercise/framing.hpp"
#include "harness/judge/example.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/diagnostics.hpp"

namespace gabarito::judge {
namespace {

using sandbox::Ending;

constexpr std::size_t error_lines = 14;
constexpr std::size_t longest_error_line = 400;

/// The first or the last lines of what a tool said.
std::string excerpt(std::string_view errors, bool from_end) {
  std::vector<std::string> lines = text::split(text::trim_end(toolchain::without_ours(errors)), '\n');
  const auto dropped = static_cast<std::ptrdiff_t>(lines.size() - std::min(lines.size(), error_lines));
  lines.erase(from_end ? lines.begin() : lines.end() - dropped,
              from_end ? lines.begin() + dropped : lines.end());
  for (std::string& line : lines) line.resize(std::min(line.size(), longest_error_line));
  return toolchain::without_addresses(text::join(lines, "\n"));
}

Message ending_message(const Subject& subject, const sandbox::Run& run, std::size_t input_bytes) {
  const sandbox::Limits limits = subject.program().limits(input_bytes, {});
  const auto seconds = [](std::int64_t ms) { return fmt::format("{:g}", static_cast<double>(ms) / 1000); };
  switch (run.ending) {
    case Ending::out_of_time:
      return {"account.out-of-time", {{"seconds", seconds(limits.cpu_ms)}}};
    case Ending::idle:
      return {"account.idle", {{"seconds", seconds(limits.idle_ms)}}};
    case Ending::too_much_output:
      return {"account.too-much-output"};
    case Ending::too_much_disk:
      return {"account.too-much-disk",
              {{"mib", std::to_string(limits.disk_bytes / sandbox::mebibyte)},
               {"files", std::to_string(limits.files)}}};
    case Ending::too_many_processes:
      return {"account.too-many-processes", {{"limit", std::to_string(limits.processes)}}};
    default:
      break;
  }
  if (run.ending == Ending::out_of_memory || subject.project().language.out_of_memory.is_in(run.err)) {
    return {"account.out-of-memory", {{"mib", std::to_string(subject.settings().memory_mib)}}};
  }
  if (run.filled_stack && run.ending == Ending::signalled) return {"finding.stack-overflow"};
  if (run.ending == Ending::exited) {
    return {subject.project().language.crash.is_in(run.err) ? "account.runtime-error" : "account.exit-status",
            {{"status", std::to_string(run.code)}}};
  }
  const char* name = sigabbrev_np(static_cast<int>(run.code));
  return {run.code == SIGSEGV ? "account.segfault" : "account.signal",
          {{"signal", name != nullptr ? "SIG" + std::string(name) : std::to_string(run.code)}}};
}

/// For a case whose limit follows the teacher's solution.
Message slowness_message(const Subject& subject, const Case& test) {
  constexpr double least_shown = 0.01;
  const sandbox::Limits limits = subject.program().limits(test.input->spell(subject.way.spelling).size(),
                                                          {.yardstick = yardstick_of(test)});
  return {subject.has_slowed_down() ? "account.grows-too-fast" : "account.slower-than-solution",
          {{"seconds", fmt::format("{:g}", static_cast<double>(limits.cpu_ms) / 1000)},
           {"own", test.expected.effort->seconds < least_shown
                       ? fmt::format("< {}", least_shown)
                       : fmt::format("{:.2f}", test.expected.effort->seconds)}}};
}

void name_mistake(const Catalogue& catalogue, const MistakeInfo& mistake, const Fault& fault,
                  Failure& failure) {
  failure.mistake = mistake.id;
  failure.account.push_back(mistake_message(catalogue, mistake));
  if (!mistake.scope.empty()) {
    std::vector<std::string> keys = text::split(mistake.scope, ' ');
    for (std::string& key : keys) key = catalogue.key(key.insert(0, "scope."));
    failure.account.push_back({"account.scope", {{"scope_keys", text::join(keys, " ")}}});
  }
  if (fault.support == 0) return;
  failure.account.push_back({fault.is_beside_unknown ? "account.partial-support" : "account.support",
                             {{"count", std::to_string(fault.support)}}});
  for (const std::size_t other : fault.look_alikes) {
    failure.account.push_back({"account.look-alike", {{"rule", catalogue.mistakes[other].rule}}});
    failure.account.push_back(mistake_message(catalogue, catalogue.mistakes[other]));
  }
}

}  // namespace

Message mistake_message(const Catalogue& catalogue, const MistakeInfo& mistake) {
  Message message{catalogue.key("mistake." + mistake.id)};
  for (std::size_t index = 0; index < mistake.details.size(); ++index)
    message.arguments[index == 0 ? "one" : "other"] = mistake.details[index];
  return message;
}

void describe_breakdown(const Subject& subject, const sandbox::Run& run, Failure& failure) {
  const toolchain::Project& project = subject.project();
  toolchain::Spot spot;
  if (const auto finding =
          failure.sanitized ? toolchain::read_sanitizer_report(run.err, project.code) : std::nullopt) {
    failure.account.push_back({"finding." + finding->kind});
    if (!finding->via.empty() && finding->kind != "aborted")
      failure.account.push_back({"account.via", {{"function", finding->via}}});
    failure.errors = finding->kind == "aborted"
                         ? excerpt(run.err.substr(0, run.err.find("AddressSanitizer")), true)
                         : finding->summary;
    spot = finding->spot;
  } else {
    failure.account.push_back(
        ending_message(subject, run, failure.example ? failure.example->input.size() : 0));
    if (failure.verdict == Verdict::crash)
      failure.errors = excerpt(run.err, project.language.innermost_last || project.language.crash.empty());
    if (const auto plain = toolchain::explain_runtime_error(failure.errors, project.source_text()))
      failure.account.push_back(*plain);
    spot = toolchain::read_stack_trace(run.err, project.language, project.code);
  }
  if (spot.line == 0) return;
  point_at(spot, LineEvidence::runtime, failure);
  failure.location.account.push_back(
      {"place.shows", {{"file", spot.file}, {"line", std::to_string(spot.line)}}});
}

void point_at(const toolchain::Spot& spot, LineEvidence evidence, Failure& failure) {
  failure.file = spot.file;
  failure.line = spot.line;
  failure.location.evidence = evidence;
}

Failure describe(const Subject& subject, const Fault& fault) {
  const Catalogue& catalogue = subject.catalogue();
  const Trial& trial = fault.trial;
  Failure failure{.verdict = trial.verdict,
                  .rule = fault.rule,
                  .example = example_of(subject, trial),
                  .sanitized = fault.sanitized};
  if (fault.comes_first) failure.account.push_back({"account.mend-first"});
  if (fault.mistake) name_mistake(catalogue, catalogue.mistakes[*fault.mistake], fault, failure);
  if (trial.run.ending == Ending::out_of_time && trial.test->expected.effort) {
    failure.account.push_back(slowness_message(subject, *trial.test));
  } else if (trial.verdict < Verdict::wrong_answer) {
    const auto finding = fault.sanitized
                             ? toolchain::read_sanitizer_report(trial.run.err, subject.project().code)
                             : std::nullopt;
    const bool overrun = finding && (finding->kind.ends_with("overrun") || finding->kind == "bad-index");
    const auto& models = subject.exercise().models;
    const std::string named =
        overrun && models && !fault.mistake ? models->overrun_mistake(fault.rule, finding->via) : "";
    if (!named.empty()) name_mistake(catalogue, {named}, fault, failure);
    describe_breakdown(subject, trial.run, failure);
    if (fault.is_latent)
      failure.account.push_back({trial.crashed_late ? "account.after-answer" : "account.hidden-by-luck"});
  } else if (trial.verdict == Verdict::wrong_format) {
    const std::vector<Message> strays =
        subject.exercise().checker->objections(*trial.test, trial.run.out, subject.style);
    std::ranges::copy(strays, std::back_inserter(failure.account));
    if (strays.empty()) failure.account.push_back({"account.wrong-format"});
  } else if (fault.sanitized) {
    failure.account.push_back({"account.uninitialised"});
  } else if (!fault.mistake) {
    failure.account.push_back({is_complete(trial.answer) ? "account.smallest" : "account.missing-values"});
  }
  if (trial.verdict == Verdict::wrong_answer) {
    const Checker& checker = *subject.exercise().checker;
    const auto account = std::back_inserter(failure.account);
    if (const auto cause = trial.run.out.empty() ? toolchain::explain_silence(subject.project().source_text())
                                                 : std::nullopt)
      failure.account.push_back(*cause);
    std::ranges::copy(checker.broken_invariants(*trial.test->input, trial.answer), account);
    std::ranges::copy(checker.objections(*trial.test, trial.run.out, subject.style), account);
  }
  if (const auto& calls = subject.exercise().calls)
    calls->explain(*trial.test, trial.run, subject.project(), failure);
  if (fault.grounds) failure.account.push_back(*fault.grounds);
  if (fault.unsteady) failure.account.push_back({"account.unsteady"});
  return failure;
}

Failure describe_compile_error(const sandbox::Run& run, const toolchain::Project& project) {
  // The forms of gcc, javac and Go; rustc; Python; Free Pascal; PHP; Node.
  static const text::Pattern place(
      R"re((?m)^ *(?:\./)?([^:\n]+):(\d+):|--> ([^:\n]+):(\d+)|File "([^"\n]+)", line (\d+)|^([^(\n]+)\((\d+)[,)]| in (\S+) on line (\d+)|^([^:\n]+):(\d+)$)re");
  Failure failure{.verdict = Verdict::compile_error,
                  .errors = excerpt(run.err.empty() ? run.out : run.err, false)};
  failure.account.push_back(
      {run.ending == Ending::exited ? "account.compile-error" : "account.compiler-stopped"});
  if (const auto plain = toolchain::explain_compile_error(failure.errors)) failure.account.push_back(*plain);
  for (const text::Match& match : place.find_all(failure.errors)) {
    for (std::size_t group = 0; group + 1 < match.groups.size() && failure.line == 0; group += 2) {
      if (std::ranges::find(project.code, match.groups[group]) == project.code.end()) continue;
      point_at({match.groups[group], std::atoi(match.groups[group + 1].substr(0, 9).c_str())},
               LineEvidence::compiler, failure);
    }
  }
  return failure;
}

}  // namespace gabarito::judge
