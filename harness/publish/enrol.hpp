#pragma once

#include "harness/classroom/entry.hpp"
#include "harness/publish/student.hpp"

namespace gabarito::publish {

/// One for each entry, in the same order.
std::vector<Student> enrol(const classroom::Roll& roll, const std::string& exercise);

}  // namespace gabarito::publish
