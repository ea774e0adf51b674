// The class by misunderstanding.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "harness/data/phrasebook.hpp"
#include "harness/gradebook/entry.hpp"
#include "harness/gradebook/student.hpp"

namespace gabarito::gradebook {

/// What shows that a group's members belong together.
enum class Bond : std::uint8_t {
  /// Their answers are those of one known mistake, or of one other reading.
  name,
  /// They give the same wrong answers on the same cases.
  answers,
  /// Only that the same happens to them, for reasons that may differ.
  symptom,
  /// One edit mends each. Only the site stores this as a group.
  edit,
};

std::string_view name_of(Bond bond);

struct Group {
  Bond bond = Bond::symptom;
  /// Equal for the failures that belong here.
  std::vector<std::string> key;
  /// Indices of students, in order.
  std::vector<std::size_t> members{};
  std::set<std::string> rules{};
  /// The failure with the shortest input among the members', and whose it is.
  Failure example{};
  std::size_t shown = 0;
};

/// The bond and the key of the group to which a failure belongs. `answers` is equal for programs with the
/// same wrong answers, and empty if those are not known.
Group empty_group_for(const Failure& failure, const std::string& answers, const std::string& exercise,
                      const Phrasebook& say);

/// Puts each failure in a group, and gives each student their `groups`.
std::vector<Group> group_class(const JudgedClass& judged_class, std::vector<Student>& students,
                               const std::string& exercise, const Phrasebook& say);

}  // namespace gabarito::gradebook
