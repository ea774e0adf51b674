#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/gradebook/entry.hpp"
#include "harness/gradebook/grant.hpp"
#include "harness/gradebook/warnings.hpp"

namespace gabarito::gradebook {

/// A grade that the teacher gave, out of 100.
struct Decision {
  double grade = 0;
  std::string reason{};
  bool operator==(const Decision&) const = default;
};

struct Lateness {
  /// Nothing where only the fact is known.
  std::optional<std::int64_t> seconds{};
  /// The points that it takes from the score.
  double penalty = 0;
  /// Those that it would take from a score that is high enough.
  double full_penalty = 0;
};

/// The little that is held in memory about each student while a class is written out.
struct Student {
  std::string name;
  std::string participant{};
  std::string path{};
  /// A form of the name that is safe as a file's name, and is nobody else's.
  std::string file_name{};
  std::optional<int> score{};
  std::optional<Decision> decision{};
  /// Students with the same tokens have the same number, from 1; 0 for one who is like nobody.
  std::size_t likeness = 0;
  bool is_like_reference = false;
  /// Students who give the same wrong answers have the same number, from 1; 0 if theirs are not known.
  std::size_t answers = 0;
  /// Their name as Moodle wrote it in its download; empty if they came from elsewhere.
  std::string moodle_author{};
  bool is_team = false;
  std::string source_hash{};
  std::optional<Lateness> late{};
  /// Whether the work has changed since the teacher made the decision.
  bool is_decision_outdated = false;
  /// The names of those whose code is close to theirs, the closest first. For the teacher alone.
  std::vector<std::string> similar_to{};
  /// For the teacher alone.
  bool is_one_edit_away = false;
  /// The indices of the groups that their failures are in.
  std::set<std::size_t> groups{};
  /// Only where it raises the score, and they have no decision of their own.
  std::optional<Grant> grant{};

  /// A name gets a number after it when a namesake hands in, whereas Moodle's number stays.
  std::string lasting_name() const { return participant.empty() ? name : "/" + participant; }
  /// The grant's, or else the automatic one.
  std::optional<double> counted_score() const;
  /// Out of 100: the teacher's, or else that score less the penalty. An unchecked student has no score.
  std::optional<double> grade() const;
};

/// For each digest of wrong answers a number, the same for those that agree; 0 for an empty one. A program
/// that got fewer cases goes with those that agree on them, unless these differ among themselves.
std::vector<std::size_t> number_by_answers(const std::vector<std::string>& digests);

/// One for each entry, in the same order. `reference` is the model solution's token hash, or empty.
std::vector<Student> enrol(const JudgedClass& judged_class, const std::string& reference);

/// Such as "Aluno 1 (9 → 60)".
std::string with_change(const std::string& name, std::optional<double> from, std::optional<double> to);

/// Finds students by what a teacher would type for them.
class Directory {
 public:
  explicit Directory(const std::vector<Student>& students);

  /// Their indices. A name that is spelled exactly is never taken for a similar one.
  std::set<std::size_t> find(const std::string& name) const;

 private:
  std::map<std::string, std::set<std::size_t>> exact_;
  std::map<std::string, std::set<std::size_t>> loose_;
  std::map<std::string, std::set<std::size_t>> without_apostrophes_;
};

}  // namespace gabarito::gradebook
