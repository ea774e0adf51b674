#include "harness/authored/verify/class.hpp"

#include <algorithm>
#include <set>

#include "harness/authored/draft/parts.hpp"
#include "harness/authored/folder/fault.hpp"
#include "harness/text/ascii.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace verifying {
namespace {

/// Fewer agree by chance, or by copying.
constexpr std::size_t least_students = 3;

/// What an input has that a reader of the examples may not expect.
struct Traits {
  std::set<std::string> kinds;
  std::size_t most_digits = 0;
  std::size_t longest_line = 0;
  std::size_t lines = 0;

  void add(std::string_view input) {
    const std::vector<std::string> all = text::split(input, '\n');
    lines = std::max(lines, all.size());
    if (all.empty()) kinds.insert("empty");
    for (const std::string& line : all) {
      longest_line = std::max(longest_line, line.size());
      if (text::trim(line).empty()) kinds.insert("empty");
      if (line.starts_with(' ') || line.find("  ") != std::string::npos) kinds.insert("spaces");
      for (const std::string_view word : drafting::words_in(line)) add_word(word);
    }
  }

  void add_word(std::string_view word) {
    if (!drafting::is_plain_number(word)) {
      for (const char c : word)
        kinds.insert(text::is_lower(c)   ? "lower"
                     : text::is_upper(c) ? "upper"
                     : text::is_digit(c) ? "digit"
                                         : "sign");
      return;
    }
    if (word.starts_with('-')) kinds.insert("negative");
    if (word.find_first_not_of("-0.") == std::string_view::npos) kinds.insert("zero");
    most_digits =
        std::max(most_digits, std::min(word.find('.'), word.size()) - (word.starts_with('-') ? 1 : 0));
  }

  std::set<std::string> beyond(const Traits& known) const {
    std::set<std::string> novel;
    std::ranges::set_difference(kinds, known.kinds, std::inserter(novel, novel.end()));
    if (most_digits > known.most_digits + 1) novel.insert("large");
    if (longest_line > 2 * known.longest_line + 10 && !novel.contains("large")) novel.insert("long");
    if (lines > 2 * known.lines + 2) novel.insert("many");
    return novel;
  }
};

/// The students who share something, and the smallest case of it.
struct Group {
  std::set<std::size_t> students;
  std::optional<Example> smallest;

  void add(std::size_t student, const Example& example) {
    students.insert(student);
    if (!smallest || example.input.size() < smallest->input.size())
      smallest = Example{example.input, example.expected, example.actual};
  }
};

std::optional<Message> doubt_of(const std::map<std::string, Group>& groups, std::size_t judged,
                                const std::string& key) {
  const auto largest =
      std::ranges::max_element(groups, {}, [](const auto& group) { return group.second.students.size(); });
  if (largest == groups.end()) return std::nullopt;
  const std::size_t count = largest->second.students.size();
  if (count < least_students || 2 * count <= judged) return std::nullopt;
  const Example& example = *largest->second.smallest;
  return Message{key,
                 {{"students", std::to_string(count)},
                  {"judged", std::to_string(judged)},
                  {"input", excerpt_of(example.input)},
                  {"expected", excerpt_of(example.expected)},
                  {"actual", excerpt_of(example.actual)},
                  {"trait_keys", "doubt.trait." + largest->first}}};
}

/// The numbers of an output, or else its last word, so that prompts and labels do not set two answers apart.
std::string gist_of_answer(const std::string& output) {
  static const text::Pattern number(R"((-?\d+(?:[.,]\d+)?))");
  std::string gist;
  for (const text::Match& match : number.find_all(output)) gist += match.groups[0] + " ";
  const std::string plain = text::lower_case(exact_form(output));
  return gist.empty() ? plain.substr(plain.find_last_of(":?") + 1) : gist;
}

}  // namespace
}  // namespace verifying

std::vector<Message> doubts_from_class(const gradebook::JudgedClass& judged, const Exercise& exercise,
                                       const Folder& folder) {
  using namespace verifying;
  Traits known;
  for (const ExampleFile& example : folder.examples) known.add(example.input);
  std::map<std::string, Group> by_answer;
  std::map<std::string, Group> by_trait;
  std::size_t running = 0;
  for (std::size_t student = 0; student < judged.size; ++student) {
    const Result result = judged.at(student).result;
    if (result.verdict == Verdict::compile_error || result.verdict == Verdict::unchecked) continue;
    ++running;
    for (const Failure& failure : result.failures) {
      if (!failure.example || failure.verdict > Verdict::wrong_answer) continue;
      const Example& example = *failure.example;
      if (failure.verdict == Verdict::wrong_answer && !text::trim(example.actual).empty())
        by_answer[example.input + '\0' + std::string(text::trim(gist_of_answer(example.actual)))].add(
            student, example);
      Traits own;
      own.add(example.input);
      // A program that fails an example too says nothing of what the examples lack.
      if (folder.examples.empty() || result.first_failing_case.value_or(SIZE_MAX) <= folder.examples.size())
        continue;
      for (const std::string& trait : own.beyond(known)) by_trait[trait].add(student, example);
    }
  }
  std::vector<Message> doubts;
  for (std::optional<Message> doubt :
       {doubt_of(by_answer, running, "doubt.agree"), doubt_of(by_trait, running, "doubt.unlike")}) {
    if (!doubt) continue;
    doubt->arguments["name"] = exercise.call_name();
    doubts.push_back(std::move(*doubt));
  }
  return doubts;
}

}  // namespace gabarito::authored
