// The parts of a result as both pages show them.
#pragma once

#include "harness/exercise/result.hpp"
#include "harness/publish/occasion.hpp"
#include "harness/publish/student.hpp"
#include "harness/publish/templates.hpp"

namespace gabarito::publish {

/// For `failure.html`.
View failure_view(const Failure& failure, const Occasion& occasion);

/// The name, the verdict and the grade.
View standing_view(const Result& result, const Student& student, const Phrasebook& say);

/// For `status.html`.
View status_view(RuleStatus rule_status, const Phrasebook& say);

/// The settings as a list of labels and values.
View settings_view(const Occasion& occasion);

}  // namespace gabarito::publish
