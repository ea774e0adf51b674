#pragma once

#include "harness/authored/study.hpp"

namespace gabarito::authored {

/// An answer has two parts: its values, and a mark that none is missing.
Answer whole_answer(const std::string& output);

/// The right values beside those of a wrong answer, as one difference. None where they are too many to keep.
std::vector<Difference> values_apart(const Study& study, const Case& test, const Answer& answer);

/// For an exercise that `make_exercise` made.
const Study& study_of(const Exercise& exercise);

/// Compares by the folder's checker, or else by the values that the solution's answers show.
std::shared_ptr<const Checker> make_checker(std::shared_ptr<const Study> study);

}  // namespace gabarito::authored
