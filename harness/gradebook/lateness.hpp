// Who handed in late, as Moodle's worksheet tells it, and what that costs.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "harness/data/phrasebook.hpp"
#include "harness/gradebook/student.hpp"
#include "harness/gradebook/worksheet.hpp"

namespace gabarito::gradebook {

/// A course file's `[late]`.
struct LatePenalty {
  /// Points out of 100 for each day that was begun; 0 for no penalty.
  double per_day = 0;
  double most = 100;
  /// A delay up to this is free. A longer one counts from the deadline.
  std::int64_t grace_minutes = 0;

  double points_for(std::int64_t seconds) const;
};

/// From a status such as "Submitted for grading - 2 days 3 hours late"; nothing for one that is on time.
std::optional<Lateness> lateness_in(std::string_view status);

/// Gives each student the lateness of their row. A team gets that of its least late member.
void read_lateness(const Worksheet& worksheet, std::vector<Student>& students,
                   std::vector<Message>& warnings);
/// The same, with its penalty.
void apply_lateness(const std::optional<Worksheet>& worksheet, const LatePenalty& penalty,
                    std::vector<Student>& students, std::vector<Message>& warnings);

/// The penalty as students are told it beforehand; nothing if there is none.
std::vector<std::string> penalty_in_words(const LatePenalty& penalty, const Phrasebook& say);

/// How late, and the points lost for it; empty for work that was on time.
std::string lateness_in_words(const Student& student, const Phrasebook& say);

}  // namespace gabarito::gradebook
