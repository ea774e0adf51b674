// Moodle's offline grading worksheet.
#pragma once

#include <string>
#include <vector>

#include "harness/data/message.hpp"
#include "harness/publish/student.hpp"
#include "harness/publish/table.hpp"

namespace gabarito::publish {

struct Worksheet {
  Table table;
};

/// Throws Error, naming the row, for one that cannot be filled in.
Worksheet parse_worksheet(const std::string& path, std::string_view bytes);

/// The worksheet in the form in which Moodle takes it, with only grades and feedback changed. `comments` has
/// one for each student. Whoever is left out, on either side, is in the warnings.
std::string fill_worksheet(const Worksheet& worksheet, const std::vector<Student>& students,
                           const std::vector<std::string>& comments, std::vector<Message>& warnings);

}  // namespace gabarito::publish
