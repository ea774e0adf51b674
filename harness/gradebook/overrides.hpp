// The grades that a teacher gives in place of ours.
#pragma once

#include <string>
#include <vector>

#include "harness/data/message.hpp"
#include "harness/gradebook/student.hpp"

namespace gabarito::gradebook {

struct Override {
  std::size_t row = 0;
  std::string student;
  Decision decision;
};

inline constexpr std::size_t group_code_digits = 10;

/// A row that names a group, as in "group-3f9a1c2e07", in place of a student.
struct GroupOverride {
  std::size_t row = 0;
  std::string code;
  Grant grant;
};

/// What a row must look like to fit in the file.
struct RowForm {
  char separator = ';';
  /// "student", "grade" or "reason"; "other" for any other.
  std::vector<std::string> columns{"student", "grade", "reason"};
};

struct Overrides {
  std::string path;
  /// The file as it was read, to be kept beside the results.
  std::string bytes;
  std::vector<Override> rows{};
  std::vector<GroupOverride> groups{};
  RowForm form{};
  std::vector<Message> warnings{};
};

/// Throws Error, naming the row.
Overrides parse_overrides(const std::string& path, std::string bytes);

/// Gives each student their decision. A row that names nobody, or several, is a warning.
void apply_overrides(const Overrides& overrides, std::vector<Student>& students,
                     std::vector<Message>& warnings);

/// Where a results folder keeps its overrides.
std::string kept_overrides_path(const std::string& out_folder);

/// Copies the file there. A different one that was there is set aside, never lost.
void keep_overrides(const Overrides& overrides, const std::string& out_folder,
                    std::vector<Message>& warnings);

}  // namespace gabarito::gradebook
