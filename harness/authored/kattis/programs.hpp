// A package's validators as the one program that a folder has for each job, which gets no flags.
#pragma once

#include "harness/authored/folder/folder.hpp"

namespace gabarito::authored::kattis {

/// The default output validator.
Script default_checker(const std::vector<std::string>& flags);

/// Each with the flags built in, and those in Python as one. A script's path names those that it stands for.
/// One that cannot be given the flags is added to `unfit`.
std::vector<Script> combined(const std::vector<Script>& validators, const std::vector<std::string>& flags,
                             std::vector<std::string>& unfit);

}  // namespace gabarito::authored::kattis
