#include "harness/explain/line/hints.hpp"

#include <algorithm>
#include <cctype>

#include "harness/exercise/framing.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::explain::line {
namespace {

std::string letters_of(const std::string& input) {
  constexpr std::size_t most_letters = 8;
  std::string letters;
  for (const char c : input) {
    if (std::isalpha(static_cast<unsigned char>(c)) != 0 && letters.find(c) == std::string::npos)
      letters += c;
  }
  return letters.size() <= most_letters ? letters : "";
}

std::vector<std::string> shape_of(const std::string& answer) {
  constexpr std::size_t longest_shape = 200;
  static const text::Pattern number(R"(-?\d+(?:\.\d+)?)");
  if (answer.size() > longest_shape || answer.find_first_of("\"\\%") != std::string::npos) return {};
  return text::split(number.replace_all(answer, "%") + "%", '%');
}

/// Where an output first leaves the right one, the piece of each: the letters that differ, and the whole
/// words.
syntax::Hints hints_of_output(const Trial& trial) {
  constexpr std::size_t longest_piece = 40;
  const std::vector<std::string> printed = text::split(exact_form(trial.run.out), '\n');
  const std::vector<std::string> right = text::split(exact_form(trial.test->expected.text), '\n');
  const auto [own_line, right_line] = std::ranges::mismatch(printed, right);
  syntax::Hints hints{.letters = letters_of(trial.test->input->spell(0))};
  if (right_line == right.end()) return hints;
  if (printed.size() < right.size()) hints.missing_line = *right_line;
  hints.shapes = {shape_of(*right_line + "\n"), shape_of(trial.test->expected.text)};
  if (own_line == printed.end()) return hints;
  const std::string& own = *own_line;
  const std::string& due = *right_line;
  auto before = static_cast<std::size_t>(std::ranges::mismatch(own, due).in1 - own.begin());
  auto after = static_cast<std::size_t>(
      std::mismatch(own.rbegin(), own.rend(), due.rbegin(), due.rend()).first - own.rbegin());
  after = std::min({after, own.size() - before, due.size() - before});
  const auto add = [&] {
    const std::string piece = own.substr(before, own.size() - before - after);
    if (!piece.empty() && piece.size() <= longest_piece)
      hints.words.emplace_back(piece, due.substr(before, due.size() - before - after));
  };
  const auto is_letter = [&](std::size_t at) { return (own[at] & 0x80) != 0 || std::isalpha(own[at]) != 0; };
  // Letters alone would be replaced in other words too.
  if (before == own.size() || !is_letter(before)) add();
  while (before > 0 && is_letter(before - 1)) --before;
  while (after > 0 && is_letter(own.size() - after)) --after;
  add();
  return hints;
}

/// A clause of "when it fails", as code. Which of the program's variables it is about is found by trial.
std::vector<std::string> as_code(const Message& clause) {
  static const std::map<std::string, std::string> forms{
      {"is", "@ == ?"},           {"at-least", "@ >= ?"},
      {"at-most", "@ <= ?"},      {"zero", "@ == 0"},
      {"negative", "@ < 0"},      {"positive", "@ > 0"},
      {"not-positive", "@ <= 0"}, {"not-negative", "@ >= 0"},
      {"even", "@ % 2 == 0"},     {"odd", "@ % 2 != 0"},
      {"multiple", "@ % ? == 0"}, {"not-multiple", "@ % ? != 0"},
      {"equal", "@ == #"},        {"two-numbers-equal", "@ == #"},
      {"unequal", "@ != #"},      {"less", "@ < #"},
      {"greater", "@ > #"},       {"not-greater", "@ <= #"},
      {"not-less", "@ >= #"},     {"empty", "len($) == 0"}};
  const auto form = clause.key.starts_with("trait.") ? forms.find(clause.key.substr(clause.key.find('.') + 1))
                                                     : forms.end();
  if (form == forms.end()) return {};
  const auto argument = [&](const std::string& name) {
    return clause.arguments.contains(name) ? clause.arguments.at(name) : "";
  };
  const std::string number = argument("value").empty() ? argument("other") : argument("value");
  const bool is_name = !number.empty() && std::isalpha(static_cast<unsigned char>(number[0])) != 0;
  const std::string code = text::replace_all(form->second, "?", is_name ? "#" : number);
  if (argument("subject") != "trait.of.length" && argument("subject") != "trait.of.count") return {code};
  return {code, text::replace_all(code, "@", "len($)")};
}

}  // namespace

syntax::Hints hints_from(const Subject& subject, const Trial& trial, std::span<const Failure> failures) {
  constexpr std::size_t longest_answer = 80;
  static const text::Pattern result(R"(\A\w+: returns ([^;]+)\z)");
  syntax::Hints hints;
  const std::string right = exact_form(trial.test->expected.text);
  if (const auto& calls = subject.exercise().calls) {
    const std::vector<std::string> lines = text::split(right, '\n');
    const std::size_t call = calls->wrong_call(*trial.test, trial.run.out).value_or(lines.size());
    for (const text::Match& match : result.find_all(call < lines.size() ? lines[call] : ""))
      hints.result = match.groups[0];
  } else {
    hints = hints_of_output(trial);
    hints.is_about_form = trial.has_right_values();
    if (right.size() <= longest_answer && right.find_first_of("\"\\%") == std::string::npos)
      hints.answer = text::replace_all(right, "\n", "\\n");
  }
  for (const Failure& failure : failures) {
    for (const Message& clause : failure.when)
      std::ranges::copy(as_code(clause), std::back_inserter(hints.conditions));
  }
  return hints;
}

}  // namespace gabarito::explain::line
