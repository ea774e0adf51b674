#pragma once

#include <string>

#include "harness/data/phrasebook.hpp"
#include "harness/exercise/result.hpp"

namespace gabarito::report {

/// The result as JUnit XML: a test case for the verdict, and one for each rule. `name` is what the submission
/// is called.
std::string junit_text(const Result& result, const std::string& name, const Phrasebook& say);

}  // namespace gabarito::report
