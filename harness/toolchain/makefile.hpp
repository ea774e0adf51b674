#pragma once

#include <vector>

#include "harness/process/files.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::toolchain {

/// The folders of the submission that are given to `-I` by the Makefiles in the folder of `main` and above
/// it. A Makefile is only read: its plain variables are followed, and none of its functions or commands.
Words makefile_folders(const std::vector<process::File>& files, const std::string& main);

}  // namespace gabarito::toolchain
