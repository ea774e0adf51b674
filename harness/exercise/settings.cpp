#include "harness/exercise/settings.hpp"

#include <algorithm>

#include "harness/exercise/result.hpp"

namespace gabarito::inline exercise {

void withhold(Result& result, Reveal reveal) {
  for (std::vector<Failure>* failures : {&result.failures, &result.advice}) {
    for (Failure& failure : *failures) {
      if (reveal != Reveal::edit) {
        failure.location.mended.clear();
        failure.location.mended_line = 0;
        failure.location.changed_lines.clear();
      }
      if (reveal != Reveal::case_alone || failure.verdict == Verdict::compile_error ||
          failure.verdict == Verdict::forbidden_construct)
        continue;
      // Where a line is known, what the runtime said is likely to name it.
      if (failure.line != 0) failure.errors.clear();
      failure.file.clear();
      failure.line = 0;
      failure.location = {};
      failure.trace.reset();
    }
  }
}

Settings default_settings(const Catalogue& catalogue) {
  return {.cases = catalogue.cases,
          .readings = catalogue.default_readings(),
          .output = catalogue.output,
          .ways = catalogue.ways};
}

double budget_seconds(const Settings& settings) {
  const std::size_t cases = std::max(settings.cases.value_or(0), default_cases);
  return settings.time_budget * static_cast<double>(cases) / static_cast<double>(default_cases);
}

bool is_judged(const RuleInfo& rule, const Catalogue& catalogue, const Settings& settings) {
  if (rule.advisory) return settings.enforced.contains(rule.id);
  return std::ranges::none_of(catalogue.readings, [&](const ReadingInfo& reading) {
    const bool lifted = settings.readings.at(reading.key) != reading.values.front() ||
                        settings.open_readings.contains(reading.key);
    return reading.effect == ReadingInfo::Effect::on_source && reading.rule == rule.id && lifted;
  });
}

std::map<std::string, int> points_by_rule(const Catalogue& catalogue, const Settings& settings) {
  const std::map<std::string, int>& own = settings.scoring.weights;
  // A weight for the general rule is shared among the derived ones as their points are.
  std::int64_t derived = 0;
  for (const RuleInfo& rule : catalogue.rules) derived += rule.is_derived ? rule.weight : 0;
  const std::int64_t unit = std::max<std::int64_t>(derived, 1);
  const std::int64_t derived_unit = own.contains(general_rule) ? own.at(general_rule) : unit;
  std::vector<std::pair<std::string, std::int64_t>> weights;
  std::int64_t total = 0;
  for (const RuleInfo& rule : catalogue.rules) {
    if (!is_judged(rule, catalogue, settings)) continue;
    weights.emplace_back(rule.id, own.contains(rule.id)
                                      ? own.at(rule.id) * unit
                                      : rule.weight * (rule.is_derived ? derived_unit : unit));
    total += weights.back().second;
  }
  // Rounding the running sum, and not each share, keeps the total at 100.
  std::map<std::string, int> points;
  std::int64_t sum = 0;
  int given = 0;
  for (const auto& [id, weight] : weights) {
    sum += weight;
    points[id] = total == 0 ? 0 : static_cast<int>((200 * sum + total) / (2 * total)) - given;
    given += points[id];
  }
  return points;
}

}  // namespace gabarito::inline exercise
