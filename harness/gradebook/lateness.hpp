// Who handed in late, as Moodle's worksheet tells it, and what that costs.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "harness/data/phrasebook.hpp"
#include "harness/gradebook/student.hpp"
#include "harness/gradebook/worksheet.hpp"

namespace gabarito::gradebook {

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
