// The table from which a score is added up, in words: of a result, or before anybody hands in.
#pragma once

#include "harness/data/phrasebook.hpp"
#include "harness/exercise/result.hpp"

namespace gabarito::report {

/// Such as "7" and "of 10". Either may be empty.
struct Figure {
  std::string got{};
  std::string out_of{};
};

struct ScoreRow {
  /// Empty for a deduction, a cap and the total.
  std::string rule{};
  std::string title{};
  /// Only a result's rules have one.
  std::optional<RuleStatus> status{};
  Figure tests{};
  Figure points{};
  /// The legend says of such rows that they earn a share.
  bool is_starred = false;
  /// On the tests that neither plainly passed nor plainly failed.
  std::string remark{};
};

struct ScoreTable {
  std::string tests_heading{};
  std::string points_heading{};
  /// The rules, and then what else changes the score. Their points add up to the total's.
  std::vector<ScoreRow> rows{};
  ScoreRow total{};
  /// Only what this table needs.
  std::vector<std::string> legend{};
};

/// Nothing for a result without marks, nor where all points are lost whatever the tests show.
std::optional<ScoreTable> score_table(const Result& result, const Phrasebook& say);

/// What each rule is worth. Of the marks it reads only `rule`, `points`, `tests` and `partial`.
ScoreTable blank_score_table(const std::vector<Mark>& marks, const std::string& exercise,
                             const Phrasebook& say);

/// Such as "7" or "7.5".
std::string tests_passed(const Mark& mark, const Phrasebook& say);

RuleStatus status_of(const std::string& rule, const Result& result);

}  // namespace gabarito::report
