// Shows the teacher each rule, with its points and one of its inputs.
#include <algorithm>

#include "harness/authored/rules/rule_book.hpp"
#include "harness/authored/verify/parts.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored::verifying {
namespace {

std::string on_a_line(const std::string& text) {
  constexpr std::size_t widest = 60;
  return text::clip(
      text::printable(text::replace_all(
          std::string(text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0))), "\n", " ⏎ ")),
      widest);
}

}  // namespace

void show_rules(Verification& job) {
  const Exercise& exercise = job.exercise();
  const Catalogue& catalogue = exercise.catalogue;
  const auto tests = exercise.tests->draw(std::nullopt, SIZE_MAX);
  std::map<std::string, int> points = points_by_rule(catalogue, job.context.settings);
  std::map<std::string, std::size_t> counts = tests_by_rule(exercise, job.context.settings);
  std::vector<Message> rows;
  for (const RuleInfo& rule : catalogue.rules) {
    if (rule.id == exercise.source_rule()) continue;
    if (counts[rule.id] == 0)
      job.add("rules", Weight::fault, {"verify.rule-without-tests", {{"rule", rule.id}}});
    Message& row = rows.emplace_back(Message{"verify.rule",
                                             {{"rule", rule.id},
                                              {"title_keys", catalogue.key("title." + rule.id)},
                                              {"points", std::to_string(points[rule.id])},
                                              {"tests", std::to_string(counts[rule.id])}}});
    const auto test = std::ranges::find(*tests, rule.id, &RuleTest::rule);
    if (test == tests->end() || rule.id == catalogue.largest_rule) continue;
    const CasePtr example = test->stagings.front().input();
    row.key = "verify.rule-with-example";
    row.arguments.insert(
        {{"input", on_a_line(example->input->spell(0))}, {"answer", on_a_line(example->expected.text)}});
  }
  const bool has_derived = std::ranges::any_of(catalogue.rules, &RuleInfo::is_derived);
  job.add("rules", Weight::passed, {has_derived ? "verify.rules-derived" : "verify.rules"}).account =
      std::move(rows);
}

}  // namespace gabarito::authored::verifying
