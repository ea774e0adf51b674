#pragma once

#include <string>
#include <vector>

#include "harness/process/files.hpp"

namespace gabarito::sheets {

/// The bytes of a `.tar.gz` of the files. The same files give the same bytes.
std::string tarball(const std::vector<process::File>& files);

}  // namespace gabarito::sheets
