// Shows the teacher what counts in an answer, so that it is no surprise.
#include <algorithm>

#include "harness/authored/cases/checker.hpp"
#include "harness/authored/folder/fault.hpp"
#include "harness/authored/verify/parts.hpp"
#include "harness/compare/outcome.hpp"

namespace gabarito::authored::verifying {
namespace {

/// A `float` keeps about so many.
constexpr std::size_t digits_of_a_float = 7;

std::string quoted_list(const std::vector<std::string>& texts) {
  constexpr std::size_t most = 30;
  std::string list;
  for (std::size_t index = 0; index < std::min(texts.size(), most); ++index)
    list += (index == 0 ? "\"" : ", \"") + excerpt_of(texts[index]) + '"';
  return list + (texts.size() > most ? ", …" : "");
}

void show_marked_answer(Verification& job, const Reference::Findings& reference) {
  constexpr std::size_t a_glance = 120;
  const compare::AnswerKey& key = reference.key;
  const auto size = [](const Specimen& probe) { return probe.input->size() + probe.output.size(); };
  const Specimen& shown = *std::ranges::max_element(reference.probes, {}, [&](const Specimen& probe) {
    const auto own = static_cast<std::ptrdiff_t>(size(probe));
    return size(probe) <= a_glance ? own : -own;
  });
  const compare::Exchange answer{shown.input->written.text, shown.output};
  const compare::Vocabulary& vocabulary = key.vocabulary();
  Failure& detail = job.add("values", Weight::passed, {"verify.values"});
  detail.example = Example{answer.input, compare::marked_answer(key, answer)};
  std::vector<std::string> prompts;
  for (const compare::Prompt& prompt : key.reader().prompts) prompts.push_back(prompt.text);
  if (!prompts.empty()) detail.account.push_back({"verify.prompts", {{"list", quoted_list(prompts)}}});
  if (!vocabulary.values.empty())
    detail.account.push_back(
        {"verify.words", {{"list", quoted_list({vocabulary.values.begin(), vocabulary.values.end()})}}});
  if (vocabulary.kind == compare::Vocabulary::Kind::layout) detail.account.push_back({"verify.spaces-count"});
  if (key.has_rows()) detail.account.push_back({"verify.rows-count"});
}

void try_synonyms(Verification& job, const compare::Vocabulary& vocabulary) {
  for (const std::vector<std::string>& group : job.folder().terms.same) {
    const auto is_in_use = [&](const std::string& member) {
      return std::ranges::count(vocabulary.synonyms, compare::spelling_of(member), &compare::Synonym::other) >
             0;
    };
    if (std::ranges::none_of(group, is_in_use))
      job.add("values", Weight::warning, {"verify.same-unused", {{"list", quoted_list(group)}}});
  }
}

/// Right programs that work in another precision differ in more than a last decimal there.
void try_precision(Verification& job, const compare::AnswerKey& key) {
  constexpr std::size_t longest_read = 1000;
  if (key.tolerance().relative || key.vocabulary().is_text()) return;
  for (const CasePtr& test : job.cases) {
    if (test->expected.text.size() > longest_read) continue;
    const compare::RightAnswer right = key.read_right({test->input->spell(0), test->expected.text});
    for (const compare::Value& value : right.reading.values) {
      if (!value.is_number || compare::decimals_of(value.text) == 0 || value.text.ends_with('0') ||
          compare::significant_digits(value.text) <= digits_of_a_float)
        continue;
      job.add("values", Weight::warning, {"verify.many-digits", {{"number", excerpt_of(value.text)}}});
      return;
    }
  }
}

}  // namespace

void show_values(Verification& job) {
  if (job.folder().checker || job.folder().has_calls) return;
  const Reference::Findings& reference = reference_of(job.exercise()).findings();
  show_marked_answer(job, reference);
  try_synonyms(job, reference.key.vocabulary());
  try_precision(job, reference.key);
}

}  // namespace gabarito::authored::verifying
