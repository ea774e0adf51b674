#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "harness/exercise/catalogue.hpp"

namespace gabarito::inline exercise {

inline constexpr std::size_t default_cases = 1000;

struct Scoring {
  /// By rule id; a rule that is not here keeps its default.
  std::map<std::string, int> weights{};
  /// What a memory error costs when the output is right all the same.
  int memory_error = 10;
  /// The highest score with each of these verdicts.
  std::map<std::string, int> caps{{"forbidden-construct", 50}, {"other-reading", 80}, {"wrong-format", 90}};
  bool operator==(const Scoring&) const = default;
};

/// How much of a fault's place a report shows. It never changes a score.
enum class Reveal : std::uint8_t { case_alone, line, edit };

struct Result;

/// Takes out of a result what that level does not show.
void withhold(Result& result, Reveal reveal);

/// All that can change a result, apart from the submission and our version.
struct Settings {
  std::uint64_t seed = 1;
  /// By default `default_cases`.
  std::optional<std::size_t> cases{};
  /// The course's value for every key.
  Readings readings{};
  /// The keys for which any one value is accepted.
  std::set<std::string> open_readings{};
  /// The advisory rules that count.
  std::set<std::string> enforced{};
  OutputMode output = OutputMode::exact;
  /// The ways that may be tried.
  std::vector<Way> ways{};
  /// A shell command that runs the submission, in place of a language.
  std::string run{};
  /// The id of the language; empty to tell from the files.
  std::string language{};
  /// The `[languages]` table of the course file, as TOML.
  std::string own_languages{};
  /// CPU seconds for a case; a language's start-up time is added.
  double time_limit = 1.0;
  std::int64_t memory_mib = 256;
  bool sanitize = true;
  bool warm = true;
  Scoring scoring{};
  /// Tried for a program that does not answer without one, before its own prompts are read.
  Dialogue dialogue{};
  Reveal reveal = Reveal::line;
  /// Seconds for all the runs of a check of up to `default_cases`.
  double time_budget = 300;

  bool operator==(const Settings&) const = default;
};

Settings default_settings(const Catalogue& catalogue);

/// The time budget, which grows with the cases beyond `default_cases`.
double budget_seconds(const Settings& settings);

/// Whether breaking the rule changes the verdict.
bool is_judged(const RuleInfo& rule, const Catalogue& catalogue, const Settings& settings);

/// The points of each judged rule, which add up to 100 unless all weights are 0.
std::map<std::string, int> points_by_rule(const Catalogue& catalogue, const Settings& settings);

}  // namespace gabarito::inline exercise
