#include "harness/authored/kattis/narrow.hpp"

#include <algorithm>
#include <set>

#include "harness/authored/draft/parts.hpp"

namespace gabarito::authored::kattis {
namespace {

constexpr std::size_t drawn_inputs = 1500;
constexpr std::size_t neighbours_of_each = 25;
constexpr std::size_t most_disputed = 100;
constexpr std::size_t most_conditions = 12;

/// Such as `a == 30`, for each name that has one value.
std::vector<std::string> facts_of(const description::Description& described, const description::Case& input) {
  std::vector<std::string> facts;
  for (const auto& [name, values, dates] : described.values(input)) {
    if (values.size() == 1)
      facts.push_back(name +
                      " == " + (drafting::is_plain_number(values[0]) ? values[0] : quoted_text(values[0])));
  }
  return facts;
}

/// Each fact alone, and each pair of them.
std::vector<std::string> conditions_from(const std::vector<std::string>& facts) {
  std::vector<std::string> conditions = facts;
  for (std::size_t one = 0; one < facts.size(); ++one) {
    for (std::size_t other = one + 1; other < facts.size(); ++other)
      conditions.push_back(facts[one] + " and " + facts[other]);
  }
  return conditions;
}

}  // namespace

Narrowing narrow(const description::Description& described, const std::vector<std::string>& legal,
                 const std::function<Accord(const std::string&)>& ask) {
  std::set<std::string> harmless;
  std::set<std::string> tried;
  std::vector<description::Case> disputed;
  const auto trust = [&](const description::Case& input) {
    for (std::string& condition : conditions_from(facts_of(described, input)))
      harmless.insert(std::move(condition));
  };
  const auto goes_on = [&](const description::Case& input) {
    const Accord accord = tried.insert(input.text).second ? ask(input.text) : Accord::not_legal;
    if (accord == Accord::agree) trust(input);
    if (accord == Accord::disagree) disputed.push_back(input);
    return accord != Accord::stop && disputed.size() < most_disputed;
  };
  for (const std::string& text : legal) {
    if (const auto input = described.read(text)) trust(*input);
  }
  bool may_ask = true;
  for (std::size_t index = 0; may_ask && index < drawn_inputs; ++index)
    may_ask = goes_on(described.generate(1, index));
  for (std::size_t index = 0; may_ask && index < neighbours_of_each * disputed.size(); ++index)
    may_ask = goes_on(described.mutate(disputed[index / neighbours_of_each], index));

  // One disputed input fits many conditions by chance, so a condition must be seen in two.
  std::map<std::string, std::size_t> support;
  for (const description::Case& input : disputed) {
    for (const std::string& condition : conditions_from(facts_of(described, input)))
      support[condition] += harmless.contains(condition) ? 0 : 1;
  }
  std::ranges::stable_sort(disputed, {}, [](const description::Case& input) { return input.text.size(); });
  std::set<std::string> chosen;
  Narrowing found;
  for (const description::Case& input : disputed) {
    const std::vector<std::string> own = conditions_from(facts_of(described, input));
    if (std::ranges::any_of(own, [&](const std::string& condition) { return chosen.contains(condition); }))
      continue;
    const auto best = std::ranges::max_element(
        own, {}, [&](const std::string& condition) { return support.at(condition); });
    if (best != own.end() && support.at(*best) > 1 && chosen.size() < most_conditions) {
      chosen.insert(*best);
    } else if (!found.unexplained) {
      found.unexplained = input.text;
    }
  }
  for (const std::string& condition : chosen) found.conditions.push_back({"where not (" + condition + ")"});
  if (!chosen.empty()) found.conditions.front().guesses = {{"draft.disputed"}};
  return found;
}

}  // namespace gabarito::authored::kattis
