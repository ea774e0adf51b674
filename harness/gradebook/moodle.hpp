// The names and dates in what is downloaded from a Moodle assignment.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gabarito::gradebook {

/// What Moodle puts between a student's name and number, and the rest of a name.
inline constexpr std::string_view moodle_mark = "_assignsubmission_";

struct MoodleName {
  /// A student, a team, or under blind marking the word for a participant.
  std::string author;
  /// A student's participant number or a team's group id, which look alike. The default team has none.
  std::string number;
  /// "file", or another kind of submission such as "onlinetext".
  std::string plugin;
  /// In a download without folders, the file's own name.
  std::string rest;
};

std::optional<MoodleName> moodle_name(const std::string& file_name);

/// What is left of a name in a download, even one that was unpacked on Windows or macOS. It is the same for
/// the name on the site and for the name in the download.
std::string as_moodle_cleans(std::string_view name);

/// In UTF-8, and with each accent joined to its letter, which macOS writes apart.
std::string composed_name(std::string_view bytes);

/// "sábado, 6 mar. 2027, 09:30" as "2027-03-06T09:30". Moodle's importer reads the second, but not the first.
std::optional<std::string> iso_date(std::string_view portuguese);

}  // namespace gabarito::gradebook
