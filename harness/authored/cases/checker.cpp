#include "harness/authored/cases/checker.hpp"

#include <algorithm>

#include "harness/authored/cases/call_checker.hpp"
#include "harness/authored/cases/written_files.hpp"
#include "harness/authored/folder/fault.hpp"
#include "harness/compare/choose.hpp"
#include "harness/compare/outcome.hpp"
#include "harness/text/diff.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

struct OwnReader : OutputReader {
  compare::Reader places;
};

const compare::Reader& reader_in(const OutputStyle& style, const compare::AnswerKey& key) {
  return style.reader ? dynamic_cast<const OwnReader&>(*style.reader).places : key.reader();
}

std::vector<std::string> lines_without_prompts(const compare::Outcome& outcome) {
  return text::split(exact_form(outcome.plainer_outputs().front()), '\n');
}

class OwnChecker : public FolderChecker {
 public:
  using FolderChecker::FolderChecker;

  Comparison compare(const Case& test, std::string_view output, OutputStyle style) const override {
    const compare::Outcome outcome = outcome_of(test, output, style);
    if (folder().checker) {
      const auto accepts = [&](const std::string& plainer) { return is_exact(test, plainer); };
      if (std::ranges::any_of(outcome.plainer_outputs(), accepts))
        return {.answer = test.expected.answer, .has_stray = outcome.has_stray()};
    } else if (outcome.has_right_values() && !misplaced_file(test.expected.text, output)) {
      return {test.expected.answer,
              {},
              outcome.has_form(),
              outcome.has_stray(),
              outcome.is_guess()    ? Leniency::guess
              : outcome.has_slips() ? Leniency::slip
                                    : Leniency::none};
    }
    std::string values = "?";
    for (const compare::Value& value : outcome.values()) (values += ' ') += value.text;
    const bool stops_short =
        outcome.stops_short() && (outcome.values().empty() || key().is_list() ||
                                  key().vocabulary().is_text() || outcome.right_values().back().is_number);
    Answer answer{
        outcome.values().empty() && stops_short ? std::nullopt : std::optional(compact(std::move(values))),
        stops_short ? std::nullopt : std::optional<std::string>("")};
    return {std::move(answer), {0, 1}};
  }

  std::vector<Message> objections(const Case& test, std::string_view output,
                                  const OutputStyle& style) const override {
    std::vector<Message> said;
    const compare::Outcome outcome = outcome_of(test, output, style);
    const std::string shown = outcome.plainer_outputs().back();
    if (folder().checker && !compare(test, output, style).wrong.empty()) {
      add_checkers_words(test, shown, said);
    } else if (std::optional<Message> file = misplaced_file(test.expected.text, output)) {
      said.push_back(std::move(*file));
    } else if (folder().checker || outcome.has_right_values()) {
      if (std::optional<Message> stray = outcome.stray()) said.push_back(std::move(*stray));
      return said;
    } else if (std::optional<Message> objection = outcome.objection()) {
      said.push_back(std::move(*objection));
    }
    add_broken_invariants(test, shown, said);
    return said;
  }

  std::size_t probes_for_reader() const override {
    return std::max<std::size_t>(reference().findings().probes.size(), 2);
  }

  std::shared_ptr<const OutputReader> choose_reader(const std::vector<Printed>& probes,
                                                    std::string_view source) const override {
    std::vector<compare::Probe> shown;
    shown.reserve(probes.size());
    for (const auto& [test, output, pauses] : probes)
      shown.push_back(
          {test->expected.text, {test->input->spell(0), with_files_of(test->expected.text, output), pauses}});
    const auto reader = std::make_shared<OwnReader>();
    reader->probes = probes;
    reader->places = compare::choose_reader(key(), shown, source);
    return reader;
  }

  std::shared_ptr<const OutputReader> without_slips(const std::vector<Printed>& sample,
                                                    const OutputStyle& style) const override {
    std::map<std::string, compare::Slips> slips;
    for (const Printed& printed : sample) outcome_of(*printed.test, printed.output, style).count_slips(slips);
    if (std::ranges::all_of(slips, [](const auto& entry) { return entry.second.are_rounding(); }))
      return nullptr;
    const auto reader = std::make_shared<OwnReader>();
    reader->places = reader_of(style);
    reader->places.forgives_slips = false;
    return reader;
  }

  std::string guess_in(const Printed& printed, const OutputStyle& style) const override {
    std::vector<std::pair<std::string, std::string>> rows = reader_of(style).translation.shown;
    if (reader_of(style).doubts_order)
      std::ranges::copy(outcome_of(*printed.test, printed.output, style).moved_labels(),
                        std::back_inserter(rows));
    std::vector<std::string> said;
    said.reserve(rows.size());
    for (const auto& [own, due] : rows)
      said.push_back('"' + excerpt_of(own) + "\" = \"" + excerpt_of(due) + '"');
    return text::join(said, ", ");
  }

 private:
  const compare::AnswerKey& key() const { return reference().findings().key; }

  const compare::Reader& reader_of(const OutputStyle& style) const { return reader_in(style, key()); }

  compare::Outcome outcome_of(const Case& test, std::string_view output, const OutputStyle& style) const {
    return {key(),
            reader_of(style),
            {test.input->spell(0), test.expected.text},
            with_files_of(test.expected.text, output)};
  }
};

}  // namespace

Answer whole_answer(const std::string& output) { return {compact("= " + exact_form(output)), ""}; }

std::vector<Difference> values_apart(const Reference& reference, const Case& test, const Answer& answer) {
  constexpr std::size_t longest_answer = 4096;
  const std::string printed = answer.front().value_or("?");
  if (!printed.starts_with('?') || test.expected.text.size() > longest_answer) return {};
  const compare::AnswerKey& key = reference.findings().key;
  const compare::RightAnswer right = key.read_right({test.input->spell(0), test.expected.text});
  std::vector<std::string> due;
  due.reserve(right.reading.values.size());
  for (const compare::Value& value : right.reading.values) due.push_back(value.text);
  std::vector<std::string> own = text::split(text::trim(printed.substr(1)), ' ');
  // A number that is only written in another way is no difference, so both lists leave it out.
  for (std::size_t index = std::min(due.size(), own.size()); index-- > 0;) {
    if (due[index] == own[index] || !text::is_number_token(own[index]) ||
        key.match(right, index, {own[index], true}) != compare::Match::same)
      continue;
    due.erase(due.begin() + static_cast<std::ptrdiff_t>(index));
    own.erase(own.begin() + static_cast<std::ptrdiff_t>(index));
  }
  return {{"difference.values", text::join(due, " "), text::join(own, " ")}};
}

std::vector<std::string> fixed_values(const Reference& reference, const Case& test) {
  if (reference.programs().folder().checker || reference.programs().folder().has_calls) return {};
  const Reference::Findings& findings = reference.findings();
  const compare::AnswerKey& key = findings.key;
  const compare::Outcome own(key, key.reader(), {test.input->spell(0), test.expected.text},
                             test.expected.text);
  if (key.vocabulary().is_text()) {
    const auto lines = [](const Specimen& specimen) { return std::ranges::count(specimen.output, '\n'); };
    const auto [fewest, most] = std::ranges::minmax_element(findings.probes, {}, lines);
    return lines(*fewest) == lines(*most) ? lines_without_prompts(own) : std::vector<std::string>();
  }
  std::vector<std::string> values;
  if (!key.is_list())
    std::ranges::transform(own.right_values(), std::back_inserter(values), &compare::Value::text);
  return values;
}

Parts right_fixed_values(const Reference& reference, const Case& test, std::string_view output,
                         const OutputStyle& style) {
  const compare::AnswerKey& key = reference.findings().key;
  const compare::Outcome outcome(key, reader_in(style, key), {test.input->spell(0), test.expected.text},
                                 output);
  if (!key.vocabulary().is_text()) return outcome.right_places();
  const std::vector<std::string> due = fixed_values(reference, test);
  const std::vector<std::string> own = lines_without_prompts(outcome);
  Parts right;
  for (std::size_t line = 0; line < std::min(due.size(), own.size()); ++line) {
    if (due[line] == own[line]) right.insert(line);
  }
  return right;
}

const Reference& reference_of(const Exercise& exercise) {
  return dynamic_cast<const FolderChecker&>(*exercise.checker).reference();
}

std::shared_ptr<const Checker> make_checker(std::shared_ptr<const Reference> reference) {
  if (reference->programs().folder().has_calls) return make_call_checker(std::move(reference));
  return std::make_shared<OwnChecker>(std::move(reference));
}

}  // namespace gabarito::authored
