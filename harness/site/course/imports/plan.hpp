// What an import would do to the course as it now is. It changes nothing.
#pragma once

#include <map>

#include "harness/sheets/class_list.hpp"
#include "harness/site/course/imports/imports.hpp"
#include "harness/site/course/imports/participants.hpp"

namespace gabarito::site::course {

gradebook::Identity identity_in(const sheets::Listed& line);

/// One person of an import.
struct Claim {
  gradebook::Identity who;
  /// Among the import's works.
  std::optional<std::size_t> work{};
  /// Among the worksheet's rows.
  std::optional<std::size_t> row{};
  std::string team{};
  /// Whether `late` is known.
  bool tells_lateness = false;
  std::optional<gradebook::Lateness> late{};
  gradebook::Match match{};
  /// The date of the submission that the row speaks of, as Moodle wrote it.
  std::string submitted{};
  /// A bare name on a list, of which the class has as many as the list. It matters not which is which.
  bool is_accounted_for = false;
};

/// Who a claim is.
struct Answer {
  enum class Kind : std::uint8_t { left_out, new_student, student };

  Kind kind = Kind::left_out;
  /// Among the plan's students.
  std::size_t student = 0;
};

/// What a claim does to a student.
struct Change {
  /// `earlier` is a file that they had before their newest one.
  enum class Work : std::uint8_t { none, same, first, other, earlier };

  Work work = Work::none;
  std::vector<gradebook::Tag> tags{};
  bool sets_participant = false;
  /// Their newest imported attempt, if it stays so and its lateness changes.
  std::optional<Id> delayed{};
  /// Of that one, or of the attempt that is added.
  std::optional<gradebook::Lateness> late{};

  bool adds_attempt() const { return work > Work::same; }
  bool is_nothing() const { return !adds_attempt() && tags.empty() && !sets_participant && !delayed; }
};

struct ImportPlan {
  /// Throws Error if the worksheet cannot be read, or is not that of the download.
  ImportPlan(Connection& db, Import kept);

  Import import;
  Participants students;
  std::vector<Claim> claims;
  /// Unknown where only the teacher can say, and then nothing may be applied.
  gradebook::Authors authors = gradebook::Authors::individuals;
  /// The teams, among the works, whose members the worksheet does not give.
  std::vector<std::size_t> teams_without_rows;
  std::vector<Message> warnings;

  /// What is done unless the teacher says otherwise; nothing where they must say.
  std::optional<Answer> presumed(const Claim& claim) const;
  /// Nothing for a student who is to be enrolled.
  Change change_for(const Claim& claim, std::optional<std::size_t> student) const;
  /// Their names.
  std::vector<std::string> teams_without_members() const;
  /// Changes with all that the teacher is shown.
  std::string digest() const;

 private:
  struct Earlier {
    Id id = 0;
    std::string hash{};
    std::optional<gradebook::Lateness> late{};
    std::string submitted{};
  };

  void claim_from_list();
  void claim_from_works();
  void claim_from_worksheet();
  void claim_typed_members();
  void match_claims();
  void doubt_bare_names();
  void keep_lateness_off_other_work();

  /// The imported attempts of each person, newest first.
  std::map<Id, std::vector<Earlier>> earlier_;
};

/// Keeps it only if a plan can be made of it. Throws Error.
void check_and_keep(Connection& db, const Import& import);

}  // namespace gabarito::site::course
