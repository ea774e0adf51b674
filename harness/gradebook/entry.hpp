#pragma once

#include <functional>
#include <string>

#include "harness/exercise/result.hpp"

namespace gabarito::gradebook {

/// One student of a class, judged.
struct Entry {
  /// As the teacher knows them; no two entries have the same. Valid UTF-8, but otherwise anything.
  std::string student;
  /// Moodle's participant number or group id, and the name of their folder in its download; empty if there
  /// is none.
  std::string participant{};
  std::string moodle_folder{};
  /// What their submission is called in the class's folder or archive.
  std::string path{};
  /// SHA-256 of their files, in hexadecimal; empty if there are none.
  std::string source_hash{};
  /// `token_hash` of their code; empty if it is not known.
  std::string token_hash{};
  Result result{};
  /// Whether the download itself says that it was handed in late.
  bool is_late = false;
  /// `source::shapes_of` their code; none if it is not known.
  std::vector<process::File> shapes{};
};

/// A class whose entries are fetched one at a time, in the order of their names, so that its size costs no
/// memory.
struct JudgedClass {
  std::size_t size = 0;
  std::function<Entry(std::size_t)> at;
};

}  // namespace gabarito::gradebook
