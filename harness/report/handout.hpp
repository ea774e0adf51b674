#pragma once

#include "harness/exercise/exercise.hpp"
#include "harness/exercise/settings.hpp"
#include "harness/report/page.hpp"
#include "harness/report/score_table.hpp"

namespace gabarito::report {

struct HandoutRule {
  std::string id;
  /// It says so if the rule does not count.
  std::string title;
  /// The rule, and then the readings of it that the course takes.
  std::vector<std::string> paragraphs;
};

/// What a handout says, but for its example.
struct Handout {
  std::string task;
  std::vector<HandoutRule> rules{};
  ScoreTable marks{};
  /// On what no test can see; often empty.
  std::string remark{};
  std::vector<std::string> judging{};
};

enum class Seed : std::uint8_t { told, secret };

Handout handout_of(const Exercise& exercise, const Settings& settings, const Phrasebook& say, Seed seed);

/// The same whatever the seed of the settings.
CasePtr worked_example(const Exercise& exercise, const Settings& settings);

/// A rule under that title, with the readings of it that the course takes.
void write_rule(Page& page, const Catalogue& catalogue, const Settings& settings, const std::string& rule,
                const std::string& title);

/// The rules as they will be judged under these settings, with the scoring and a worked example.
/// The course's `terms` follow the scoring.
void write_handout(Page& page, const Exercise& exercise, const Settings& settings,
                   const std::vector<std::string>& terms);

}  // namespace gabarito::report
