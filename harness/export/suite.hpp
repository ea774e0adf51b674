// A small fixed suite, for judges that cannot run us.
#pragma once

#include <limits>
#include <string>
#include <vector>

#include "harness/exercise/exercise.hpp"
#include "harness/exercise/settings.hpp"

namespace gabarito::suite {

/// A wrong program, as a model: the rules with one mistake, or under another reading.
struct Suspect {
  std::string rule;
  /// What its variations share: the mistake's id, or KEY=VALUE for a reading.
  std::string id;
  Message description;
  Readings readings;
  Mistakes mistakes{};
};

/// The suspects of every rule that these settings judge.
std::vector<Suspect> suspects_of(const Catalogue& catalogue, const Settings& settings);

/// Whether the suspect fails a case whose answer is `right`, even where a judge compares only the output's
/// end.
bool is_caught(const Suspect& suspect, const Case& input, const std::string& right);

struct Entry {
  /// The rule that it is aimed at.
  std::string rule;
  CasePtr input;
  /// For each suspect.
  std::vector<bool> catches{};
};

struct Suite {
  std::vector<Suspect> suspects;
  /// In the order of the rules, and the smallest first.
  std::vector<Entry> entries;
};

inline constexpr std::size_t any_length = std::numeric_limits<std::size_t>::max();

/// Few and small cases that together catch every suspect that a generated case can. None has more than
/// `most_lines` lines. The same settings give the same suite.
Suite make_suite(const Exercise& exercise, const Settings& settings, std::size_t most_lines = any_length);

/// The lines of a text, the last of which may lack its end.
std::size_t count_lines(std::string_view text);

}  // namespace gabarito::suite
