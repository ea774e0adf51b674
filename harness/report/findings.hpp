#pragma once

#include <map>
#include <string>

#include "harness/report/html.hpp"

namespace gabarito::report {

/// For `findings.html`: all that a student's page tells of a result. `points` is what each rule is worth, and
/// `extension` is that of a saved input.
View findings_view(const Result& result, const std::map<std::string, int>& points,
                   const std::string& extension, const Phrasebook& say);

}  // namespace gabarito::report
