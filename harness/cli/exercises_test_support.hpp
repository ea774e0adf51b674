#pragma once

#include "harness/cli/exercises.hpp"

namespace gabarito::test_support {

inline const cli::Library& built_ins() {
  static const cli::Library library = cli::built_in_exercises();
  return library;
}

inline const Exercise& built_in(const std::string& id) { return cli::find_exercise(id, built_ins()); }

}  // namespace gabarito::test_support
