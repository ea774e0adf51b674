#pragma once

#include <cstddef>

#include "harness/source/dialect.hpp"
#include "harness/source/outline.hpp"

namespace gabarito::source {

/// Whether the loop whose keyword is at `at` plainly runs once at most: its body always leaves it, or always
/// makes its condition false. In doubt, false.
bool stands_in_for_if(const Outline& code, std::size_t at, const Dialect& dialect);

}  // namespace gabarito::source
