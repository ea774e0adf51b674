#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/data/phrasebook.hpp"
#include "harness/gradebook/entry.hpp"
#include "harness/gradebook/grade.hpp"
#include "harness/gradebook/warnings.hpp"

namespace gabarito::gradebook {

/// A grade that the teacher gave, out of 100.
struct Decision {
  double grade = 0;
  std::string reason{};
  bool operator==(const Decision&) const = default;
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
  LatePenalty late_penalty{};
  /// The source hash of the work that the decision was made on.
  std::string decided_on{};
  /// The names of those whose code is close to theirs, the closest first. For the teacher alone.
  std::vector<std::string> similar_to{};
  /// For the teacher alone.
  bool is_one_edit_away = false;
  /// The indices of the groups that their failures are in.
  std::set<std::size_t> groups{};
  Grants grants{};

  /// A name gets a number after it when a namesake hands in, whereas Moodle's number stays.
  std::string lasting_name() const { return participant.empty() ? name : "/" + participant; }
  /// It points into `grants`.
  Graded graded() const;
  std::optional<double> grade() const { return graded().grade; }
};

/// For each digest of wrong answers a number, the same for those that agree; 0 for an empty one. A program
/// that got fewer cases goes with those that agree on them, unless these differ among themselves.
std::vector<std::size_t> number_by_answers(const std::vector<std::string>& digests);

/// One for each entry, in the same order. `reference` is the model solution's token hash, or empty.
std::vector<Student> enrol(const JudgedClass& judged_class, const std::string& reference);

/// Such as "Aluno 1 (9 → 60)".
std::string with_change(const std::string& name, std::optional<double> from, std::optional<double> to);

/// That the teacher set the score, and why; empty if they did not.
std::string grant_in_words(const Grant* grant, const Phrasebook& say);
std::string reason_in_words(const std::string& reason, const Phrasebook& say);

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
