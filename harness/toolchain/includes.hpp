// Windows finds a file whatever the case of its name and the direction of its slashes, and an IDE finds a
// header in any folder of its project. Here the line that names such a file is changed, in our copy of the
// source.
#pragma once

#include "harness/toolchain/project.hpp"

namespace gabarito::toolchain {

/// For C and C++: adds to the project's code the files that it includes, sets the folders in which the
/// compiler looks, and changes each `#include` that would not lead it to the file that is meant.
void resolve_includes(Project& project);

/// For a script: changes each path that the language's `included_paths` finds to that of the file that is
/// meant.
void respell_paths(Project& project);

}  // namespace gabarito::toolchain
