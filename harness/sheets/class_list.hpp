// The people in a class list, however it was typed or exported.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gabarito::sheets {

inline constexpr std::size_t most_listed = 5000;

/// Whatever the list does not give is empty. A line with nothing but a number or an address has that as its
/// name too.
struct Listed {
  std::string name;
  /// Of enrolment.
  std::string number{};
  std::string email{};
  std::string username{};
  bool operator==(const Listed&) const = default;
};

struct ClassList {
  std::vector<Listed> people;
  /// The lines with words that were taken for a title, headings or a total, for the teacher to see.
  std::vector<std::string> left_out;
};

/// Reads a table with headings, such as Moodle's worksheet, or else a name on each line with perhaps a number
/// or an address beside it. `file_name` is for messages. Throws Error.
ClassList read_class_list(const std::string& file_name, std::string_view bytes);

}  // namespace gabarito::sheets
