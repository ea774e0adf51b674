#pragma once

#include "harness/exercise/exercise.hpp"
#include "harness/exercise/settings.hpp"
#include "harness/report/page.hpp"

namespace gabarito::report {

/// The rules as they will be judged under these settings, with the scoring and a worked example.
void write_handout(Page& page, const Exercise& exercise, const Settings& settings);

}  // namespace gabarito::report
