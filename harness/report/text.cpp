#include "harness/report/text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/report/comparison.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::report {
namespace {

constexpr std::size_t indent = 5;
constexpr std::size_t widest_output = 90;
constexpr std::size_t most_breaches_shown = 12;

void write_outputs(Page& page, const Failure& failure) {
  Comparison comparison = compare(failure);
  auto& [expected, actual, left_out, marks_blanks] = comparison;
  if (left_out > 0)
    actual.insert(actual.begin(), page.say("report.lines-left-out", {{"count", std::to_string(left_out)}}));
  if (actual.empty())
    actual.push_back(
        page.say(failure.verdict >= Verdict::wrong_answer ? "report.no-output" : "report.no-answer"));
  std::size_t columns = text::width(page.say("report.expected"));
  for (const std::string& line : expected) columns = std::max(columns, text::width(line));
  columns += 4;
  page.gap();
  page.line(indent,
            page.toned(padded(page.say("report.expected"), columns) + page.say("report.yours"), Tone::faint));
  const bool aligned = expected.size() == actual.size();
  for (std::size_t row = 0; row < std::max(expected.size(), actual.size()); ++row) {
    const std::string left = row < expected.size() ? expected[row] : "";
    const std::string right = row < actual.size() ? text::clip(actual[row], widest_output) : "";
    const bool differs = aligned && text::trim_end(left) != text::trim_end(right);
    page.line(indent, right.empty()
                          ? left
                          : padded(left, columns) + page.toned(right, differs ? Tone::bad : Tone::plain));
  }
  if (marks_blanks) page.paragraph(indent, page.say("report.blank-marks"), "", Tone::faint);
}

void write_differences(Page& page, const std::vector<Difference>& differences) {
  page.gap();
  const auto shown = [&](const std::string& value) {
    return value.empty() ? page.say("report.nothing") : value;
  };
  for (const Difference& difference : differences) {
    page.paragraph(indent,
                   page.say(difference.actual ? "report.difference" : "report.not-found",
                            {{"part_keys", difference.part},
                             {"expected", shown(difference.expected)},
                             {"actual", text::clip(shown(difference.actual.value_or("")), widest_output)}}));
  }
}

void write_example(Page& page, const Failure& failure) {
  const Example& example = *failure.example;
  page.gap();
  for (const Block& block : example.explanation) page.block(indent, block);
  if (example.explanation.empty())
    page.lines(indent + 2, text::printable_lines(example.input.substr(0, 600)));
  if (!example.expected.empty()) write_outputs(page, failure);
  // Where the output has the statement's own form, the two columns say it all.
  const bool lines_match =
      std::ranges::count(example.expected, '\n') == std::ranges::count(example.actual, '\n');
  const bool is_short = std::ranges::count(example.expected, '\n') <= 3;
  const auto is_missing = [](const Difference& difference) { return !difference.actual; };
  if (!example.actual.empty() &&
      (!lines_match || !is_short || std::ranges::any_of(example.differences, is_missing))) {
    write_differences(page, example.differences);
  }
  if (failure.commands.empty()) return;
  page.gap();
  page.line(indent, page.say("report.try-it"));
  for (const std::string& command : failure.commands) page.line(indent + 2, text::printable(command));
}

void write_failures(Page& page, const std::vector<Failure>& failures, const std::string& exercise) {
  std::size_t breaches = 0;
  for (const Failure& failure : failures) {
    const bool is_breach = failure.verdict == Verdict::forbidden_construct;
    if (!is_breach || ++breaches == 1) {
      write_failure(page, failure, exercise);
    } else if (breaches <= most_breaches_shown) {
      page.paragraph(indent, page.say(failure.account.front()));
    }
  }
  if (breaches > most_breaches_shown)
    page.line(indent,
              page.say("report.more-breaches", {{"count", std::to_string(breaches - most_breaches_shown)}}));
}

void write_headline(Page& page, const Result& result, const std::string& name) {
  const bool accepted = result.verdict == Verdict::accepted;
  const std::string mark = accepted ? "✓ " : result.score ? "✗ " : "? ";
  std::string headline =
      mark + text::printable(name) + ": " + page.say("verdict." + std::string(name_of(result.verdict))) + ".";
  if (result.score) headline += " " + page.say("report.score", {{"score", std::to_string(*result.score)}});
  page.line(0, page.toned(headline, accepted ? Tone::good : result.score ? Tone::bad : Tone::doubtful));
  if (result.cases == 0) return;
  page.paragraph(2,
                 page.say(accepted ? "report.all-right" : "report.cases",
                          {{"count", std::to_string(result.cases)}, {"seed", std::to_string(result.seed)}}));
}

void write_deductions(Page& page, const Result& result) {
  if (result.deductions.empty()) return;
  page.gap();
  page.line(0, page.toned(page.say("report.points-lost"), Tone::strong));
  for (const Deduction& deduction : result.deductions) {
    Message reason = deduction.reason;
    reason.arguments.insert(
        {{"rule", deduction.rule}, {"title_keys", result.exercise + ".title." + deduction.rule}});
    page.paragraph(indent + 2, page.say(reason), fmt::format("{:>5}", -deduction.points));
  }
}

}  // namespace

std::string title_of(const Failure& failure, const std::string& exercise, const Phrasebook& say) {
  if (failure.verdict == Verdict::other_reading || failure.rule.empty())
    return say("heading." + std::string(name_of(failure.verdict)));
  return say(exercise + ".title." + failure.rule);
}

void write_failure(Page& page, const Failure& failure, const std::string& exercise) {
  page.gap();
  page.paragraph(indent, title_of(failure, exercise, page.say), failure.rule, Tone::strong);
  for (const Message& sentence : failure.account) page.paragraph(indent, page.say(sentence));
  if (!failure.errors.empty()) {
    page.gap();
    page.lines(indent + 2, text::printable_lines(failure.errors));
  }
  if (failure.example) write_example(page, failure);
}

void write_result(Page& page, const Result& result, const std::string& name) {
  write_headline(page, result, name);
  std::vector<Message> notes = result.notes;
  if (!result.score && !notes.empty()) {
    page.paragraph(2, page.say(notes.front()));
    notes.erase(notes.begin());
  }
  write_failures(page, result.failures, result.exercise);
  write_deductions(page, result);
  if (!result.advice.empty()) {
    page.gap();
    page.line(0, page.toned(page.say("report.advice"), Tone::doubtful));
    write_failures(page, result.advice, result.exercise);
  }
  if (notes.empty()) return;
  page.gap();
  page.line(0, page.toned(page.say("report.notes"), Tone::strong));
  for (const Message& note : notes) page.paragraph(4, page.say(note), "  -");
}

}  // namespace gabarito::report
