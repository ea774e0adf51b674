// Moodle's offline grading worksheet.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/data/message.hpp"
#include "harness/gradebook/student.hpp"
#include "harness/sheets/table.hpp"

namespace gabarito::gradebook {

/// Who hands in each submission.
enum class Authors : std::uint8_t { unknown, individuals, teams };

struct Worksheet {
  sheets::Table table;
  /// Where the caller knows. Otherwise `is_by_team` tells it from the names.
  Authors authors = Authors::unknown;
};

struct RowOwner {
  /// An index into the students.
  std::optional<std::size_t> student{};
  /// Without a student: whether some submission might be this row's.
  bool is_in_doubt = false;
};

/// The number at the end of "Participant 101" or "Participante101".
std::string participant_of(const sheets::Table& table, const sheets::Row& row);

bool tells_of_no_submission(const std::string& status);

/// Throws Error, naming the row, for one that cannot be filled in.
Worksheet parse_worksheet(const std::string& path, std::string_view bytes);

/// The worksheet in the form in which Moodle takes it, with only grades, their dates and feedback changed.
/// `comments` has one for each student. Whoever is left out, on either side, is in the warnings.
std::string fill_worksheet(const Worksheet& worksheet, const std::vector<Student>& students,
                           const std::vector<std::string>& comments, std::vector<Message>& warnings);
/// The same where it is known whose each row is.
std::string fill_rows(const Worksheet& worksheet, const std::vector<RowOwner>& owners,
                      const std::vector<Student>& students, const std::vector<std::string>& comments,
                      std::vector<Message>& warnings);

}  // namespace gabarito::gradebook
