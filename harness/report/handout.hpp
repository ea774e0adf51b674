#pragma once

#include "harness/exercise/exercise.hpp"
#include "harness/exercise/settings.hpp"
#include "harness/report/page.hpp"

namespace gabarito::report {

/// A rule under that title, with the readings of it that the course takes.
void write_rule(Page& page, const Catalogue& catalogue, const Settings& settings, const std::string& rule,
                const std::string& title);

/// The rules as they will be judged under these settings, with the scoring and a worked example.
void write_handout(Page& page, const Exercise& exercise, const Settings& settings);

}  // namespace gabarito::report
