// The scores that another version of Gabarito wrote in a results folder. Each version judges a class anew,
// and may score it differently.
#pragma once

#include <string>
#include <vector>

#include "harness/data/message.hpp"
#include "harness/gradebook/student.hpp"

namespace gabarito::publish {

/// If it has any: copies its grades.csv aside, and warns of each score that is now different for the same
/// work.
void set_earlier_scores_aside(const std::string& out_folder, const std::vector<gradebook::Student>& students,
                              std::vector<Message>& warnings);

}  // namespace gabarito::publish
