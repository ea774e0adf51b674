#include "harness/pipeline/trial.hpp"

#include "harness/text/encoding.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/crash_report.hpp"

namespace gabarito::pipeline {
namespace {

using sandbox::Ending;

std::optional<Verdict> verdict_of_ending(const sandbox::Run& run, const Standard& standard) {
  switch (run.ending) {
    case Ending::out_of_time:
    case Ending::idle:
      return Verdict::time_limit;
    case Ending::out_of_memory:
      return Verdict::memory_limit;
    case Ending::too_much_output:
    case Ending::too_much_disk:
      return Verdict::output_limit;
    case Ending::too_many_processes:
      return Verdict::crash;
    default:
      break;
  }
  if (run.succeeded()) return std::nullopt;
  if (standard.project.language.out_of_memory.is_in(run.err)) return Verdict::memory_limit;
  if (run.ending == Ending::signalled ||
      (standard.sanitized && toolchain::read_sanitizer_report(run.err, {})))
    return Verdict::crash;
  return std::nullopt;
}

/// Whether a status other than 0 means that the program broke down. No statement asks for a status, and a
/// program that has answered may wait for an Enter that never comes.
bool broke_down(const Trial& trial, const toolchain::Project& project) {
  const toolchain::Language& language = project.language;
  if (trial.run.code == 0 || project.any_exit_status) return false;
  // A shell reports a command's death by a signal this way.
  const bool killed = project.main.empty() && trial.run.code > 128;
  return killed || !is_complete(trial.answer) ||
         (language.crash.is_in(trial.run.err) && !language.end_of_input.is_in(trial.run.err));
}

}  // namespace

std::string exact_form(std::string_view output) {
  const std::string decoded = text::to_utf8(output);
  std::string form;
  for (std::string_view rest = text::trim_end(decoded); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    (form += text::trim_end(line)) += '\n';
  }
  return form;
}

std::size_t fingerprint_of(std::string_view output) { return std::hash<std::string>()(exact_form(output)); }

Trial judge(CasePtr input, sandbox::Run run, const Standard& standard) {
  Trial trial{.input = std::move(input), .run = std::move(run)};
  if (const std::optional<Verdict> verdict = verdict_of_ending(trial.run, standard)) {
    trial.verdict = *verdict;
    return trial;
  }
  Expected expected = trial.input->expected();
  const std::string form = trial.run.out == expected.text ? expected.text : exact_form(trial.run.out);
  const bool exact =
      standard.habit.layout == 0 &&
      (form == expected.text || (!expected.other_text.empty() && form == exact_form(expected.other_text)));
  trial.fingerprint = std::hash<std::string>()(form);
  trial.answer = exact ? expected.answer : trial.input->read(trial.run.out, standard.habit);
  trial.wrong = differing(expected.answer, trial.answer);
  if (broke_down(trial, standard.project)) {
    trial.verdict = Verdict::crash;
    trial.answer.clear();
  } else if (trial.wrong != 0) {
    trial.verdict = Verdict::wrong_answer;
  } else if (!exact && standard.mode == OutputMode::exact) {
    trial.verdict = Verdict::wrong_format;
  }
  return trial;
}

}  // namespace gabarito::pipeline
