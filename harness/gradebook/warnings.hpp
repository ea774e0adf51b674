// Warnings that are about several students at once.
#pragma once

#include <string>
#include <vector>

#include "harness/data/message.hpp"

namespace gabarito::gradebook {

/// Adds a warning with their `total`, the first few `names` and `all_names`, unless there are none.
void warn_of(const std::string& key, const std::vector<std::string>& names, std::vector<Message>& warnings);

/// The first few names.
std::string some_of(std::vector<std::string> names);

}  // namespace gabarito::gradebook
