// What several outputs of a class say alike about a result.
#pragma once

#include <string>
#include <vector>

#include "harness/gradebook/student.hpp"
#include "harness/publish/class_context.hpp"

namespace gabarito::publish {

/// For the teacher alone; empty for a submission that is like no other.
std::string likeness_in_words(const gradebook::Student& student, const Phrasebook& say);

/// Each different gist, after its rule; for an unchecked submission, the reason.
std::vector<std::string> findings_of(const Result& result, const Phrasebook& say);

/// A line for the student: the verdict, the points lost, any lateness, and the teacher's decision.
std::string comment_on(const Result& result, const gradebook::Student& student, const Phrasebook& say);

/// The name, the verdict and the grade.
View standing_view(const Result& result, const gradebook::Student& student, const Phrasebook& say);

/// The settings as a list of labels and values.
View settings_view(const ClassContext& context);

}  // namespace gabarito::publish
