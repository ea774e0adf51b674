#pragma once

#include "harness/exercise/optional.hpp"

namespace gabarito::chess {

/// The ban on conditionals, and the boards that a program holds in its source.
SourceChecks source_checks();

}  // namespace gabarito::chess
