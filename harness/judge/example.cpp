#include "harness/judge/example.hpp"

#include <algorithm>

namespace gabarito::judge {
namespace {

constexpr std::size_t kept_of_output = 8192;

void keep_output(const Trial& trial, Example& example) {
  std::string_view out = trial.run.out;
  example.lines_before = trial.lines_dropped;
  const std::size_t answer_size = trial.test->expected.text.size();
  if (trial.is_costly()) {
    // How much a stopped program had printed depends on the moment at which it was stopped.
    out = out.substr(0, trial.verdict == Verdict::output_limit ? kept_of_output / 8 : 0);
    if (out.empty()) example.lines_before = 0;
  } else if (answer_size > kept_of_output / 2) {
    // Beside a long answer, an output is shown from where it first differs, so its start is needed.
    out = out.substr(0, answer_size + kept_of_output);
  } else if (out.size() > kept_of_output) {
    std::size_t start = out.size() - kept_of_output;
    if (const std::size_t end = out.find('\n', start - 1); end < out.size() - kept_of_output / 2)
      start = end + 1;
    example.lines_before += static_cast<std::size_t>(std::ranges::count(out.substr(0, start), '\n'));
    out.remove_prefix(start);
  }
  example.actual = out;
}

}  // namespace

Example example_of(const Subject& subject, const Trial& trial) {
  const Exercise& exercise = subject.exercise();
  const Expected& expected = trial.test->expected;
  Example example{trial.test->input->spell(subject.way.spelling), expected.text};
  keep_output(trial, example);
  const std::vector<std::string>& names = subject.catalogue().parts;
  for (const std::size_t part : trial.wrong) {
    if (part >= std::min(names.size(), trial.answer.size())) continue;
    example.differences.push_back(
        {subject.catalogue().key("part." + names[part]), *expected.answer[part], trial.answer[part]});
  }
  if (exercise.draw) example.explanation = exercise.draw(*trial.test->input);
  if (exercise.replay) example.steps = exercise.replay(*trial.test->input);
  if (exercise.contrast && !trial.wrong.empty() && !trial.answer.empty())
    exercise.contrast(*trial.test, trial.answer, example);
  return example;
}

}  // namespace gabarito::judge
