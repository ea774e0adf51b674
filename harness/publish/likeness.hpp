#pragma once

#include <string>

#include "harness/sandbox/workspace.hpp"
#include "harness/toolchain/project.hpp"

namespace gabarito::publish {

/// The same for programs that differ only in comments, layout and the names of their files. Empty if the code
/// cannot be cut into tokens.
std::string token_hash(const sandbox::Workspace& workspace, const toolchain::Project& project);

/// That of the exercise's model solution, whose text is not in the program; empty if it has none.
std::string reference_hash(const std::string& exercise);

}  // namespace gabarito::publish
