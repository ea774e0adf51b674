// Who is in a class, told from the names in its folder or archive.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/source/submission.hpp"

namespace gabarito::classroom {

/// A student, and where their files are. The first four fields are those of Entry.
struct Student {
  std::string name;
  std::string participant{};
  std::string moodle_folder{};
  std::string path{};
  std::vector<source::Part> parts{};
  /// Why their files cannot be read, where that is already known.
  std::optional<Message> refusal{};

  /// Throws Error.
  source::Submission load() const;
};

struct Roster {
  /// In the order of their names, which all differ.
  std::vector<Student> students;
  /// Loose documents and build products, which were taken for nobody's submission.
  std::vector<std::string> left_out{};
};

/// Reads a class's folder, or unpacks its archive into `scratch`, an empty folder that must outlive the
/// roster. The teacher's `own_files` are nobody's submission. Throws Error, also for a class with nobody in
/// it.
Roster read_roster(const std::string& path, const std::string& scratch,
                   const std::vector<std::string>& own_files = {});

}  // namespace gabarito::classroom
