// Tells whose submission each row of a worksheet is for. Where there is doubt it is nobody's, since a wrong
// grade is worse than none.
#pragma once

#include <optional>
#include <vector>

#include "harness/gradebook/identity.hpp"
#include "harness/gradebook/student.hpp"
#include "harness/gradebook/worksheet.hpp"

namespace gabarito::gradebook {

Identity identity_in(const sheets::Table& table, const sheets::Row& row);

/// Whether the submissions are teams'. Unless the worksheet's `authors` says, they are if it has a column of
/// groups, and no fewer of them fit a group than fit a person.
bool is_by_team(const Worksheet& worksheet, const std::vector<Student>& students);

/// One for each row. Teams are matched by the name of their group alone.
std::vector<RowOwner> row_owners(const Worksheet& worksheet, const std::vector<Student>& students);

}  // namespace gabarito::gradebook
