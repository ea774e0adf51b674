// What students hand in, and what judging made of it.
#pragma once

#include <map>
#include <set>

#include "harness/exercise/result.hpp"
#include "harness/gradebook/grade.hpp"
#include "harness/gradebook/groups.hpp"
#include "harness/site/course/sql.hpp"
#include "harness/source/submission.hpp"

namespace gabarito::site::course {

struct Attempt {
  Id id = 0;
  Id assignment = 0;
  Id person = 0;
  Time arrived = 0;
  bool imported = false;
  /// With the hash, it tells a form that was sent twice.
  std::string once{};
  std::string hash{};
  /// Whether the search for when and where it fails is over.
  bool explained = false;
  /// Moodle's name for the team that handed it in, if one did.
  std::string team{};
};

/// Returns its id. The hash is worked out here.
Id add_attempt(Connection& db, const Attempt& attempt, const source::Submission& submission);
std::optional<Attempt> find_attempt(Connection& db, Id id);
/// The person's attempt that has these files, and this `once`.
std::optional<Id> find_twin(Connection& db, const Attempt& attempt, const source::Submission& submission);

/// How late Moodle says that an imported attempt was; nothing for on time.
void set_delay(Connection& db, Id attempt, const std::optional<gradebook::Lateness>& late,
               const std::string& submitted);
/// From the column `delay`.
std::optional<gradebook::Lateness> stored_delay(std::optional<Time> column);

/// As `encode` writes files. A document that was dropped is an empty file, so that a report can name it.
std::string stored_form(const source::Submission& submission);
source::Submission from_stored_form(std::string_view stored);
std::string stored_files(Connection& db, Id attempt);

/// The kinship of the finding that follows the failures of a program that is one edit away.
inline constexpr std::string_view one_edit_kinship = "one-edit";

/// One failure, for grouping a class.
struct Finding {
  /// Among the result's failures.
  std::size_t position = 0;
  /// Equal for the failures that belong together.
  std::string kinship{};
  gradebook::Bond bond{};
  std::string rule{};
  /// By language.
  std::map<std::string, std::string> gist{};
  /// Of its example.
  std::optional<std::size_t> size{};

  /// A symptom may have many causes.
  bool can_share_a_score() const { return bond != gradebook::Bond::symptom; }
};

/// Whether an attempt has a failure outside that group.
bool has_other_fault(const std::vector<Finding>& findings, const std::string& kinship);

struct Report {
  Result result;
  Id synopsis = 0;
  /// Why it could not be judged. It may quote the teacher's solution, so it is for the staff alone.
  std::optional<Message> trouble{};
};

/// Gives the attempt its verdict and score.
void keep_verdict(Connection& db, Id attempt, const Report& report, bool explained);
/// Stores what is shown of it.
void keep_report(Connection& db, Id attempt, const Report& report);
void mark_explained(Connection& db, Id attempt);
std::optional<Report> report_of(Connection& db, Id attempt);

struct RulesSeen {
  std::set<std::string> passed{};
  std::set<std::string> failed{};
  /// The points of each rule; none for an attempt that was judged before there were marks.
  std::map<std::string, int> earned{};
};
RulesSeen rules_seen(Connection& db, Id attempt);

/// The first accepted attempt of each person, the earliest first.
std::vector<Id> first_accepted(Connection& db, Id assignment, int most);

bool is_one_edit_away(Connection& db, Id attempt);

/// By attempt.
std::map<Id, std::vector<Finding>> findings_of(Connection& db, const std::vector<Id>& attempts);

}  // namespace gabarito::site::course
