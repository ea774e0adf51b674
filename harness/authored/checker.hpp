#pragma once

#include "harness/authored/study.hpp"

namespace gabarito::authored {

/// An answer has two parts: its values, and a mark that none is missing.
Answer whole_answer(const std::string& output);

/// Compares by the folder's checker, or else by the values that the solution's answers show.
std::shared_ptr<const Checker> make_checker(std::shared_ptr<const Study> study);

}  // namespace gabarito::authored
