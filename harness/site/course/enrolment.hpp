// From a list of names to students.
#pragma once

#include "harness/sheets/class_list.hpp"
#include "harness/site/course/people.hpp"

namespace gabarito::site::course {

using sheets::Listed;

std::string identifier_of(const Listed& one);

/// For each of the list, the student whom it names, if they are enrolled. No student is named twice.
std::vector<std::optional<Id>> recognise(const std::vector<Listed>& list, const std::vector<Person>& people);

}  // namespace gabarito::site::course
