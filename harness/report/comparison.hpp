#pragma once

#include <string>
#include <vector>

#include "harness/exercise/result.hpp"

namespace gabarito::report {

/// The expected and the actual output as printable lines, ready to stand side by side.
struct Comparison {
  std::vector<std::string> expected;
  /// Its last lines, if it is long.
  std::vector<std::string> actual;
  std::size_t lines_left_out = 0;
  /// Spaces are shown as · and line ends as ⏎, because the form is what differs.
  bool marks_blanks = false;
};

Comparison compare(const Failure& failure);

}  // namespace gabarito::report
