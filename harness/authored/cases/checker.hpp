#pragma once

#include "harness/authored/cases/reference.hpp"

namespace gabarito::authored {

/// An answer has two parts: its values, and a mark that none is missing.
Answer whole_answer(const std::string& output);

/// The right values beside those of a wrong answer, as one difference. None where they are too many to keep.
std::vector<Difference> values_apart(const Reference& reference, const Case& test, const Answer& answer);

/// The values of an answer, or the lines of one that is text. None where their number grows with the input,
/// or where other answers may be right.
std::vector<std::string> fixed_values(const Reference& reference, const Case& test);
/// Which of those a wrong output has right.
Parts right_fixed_values(const Reference& reference, const Case& test, std::string_view output,
                         const OutputStyle& style);

/// For an exercise that `make_exercise` made.
const Reference& reference_of(const Exercise& exercise);

/// Compares by the folder's checker, or else by the values that the solution's answers show.
std::shared_ptr<const Checker> make_checker(std::shared_ptr<const Reference> reference);

}  // namespace gabarito::authored
