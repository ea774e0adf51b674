#pragma once

#include "harness/authored/folder.hpp"

namespace gabarito::authored {

/// An exercise's `messages`: the folder's texts.
std::map<std::string, std::string> messages_of(const Folder& folder);

}  // namespace gabarito::authored
