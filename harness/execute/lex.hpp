#pragma once

#include "harness/execute/build.hpp"
#include "harness/source/tokens.hpp"

namespace gabarito::execute {

/// Each file of the project's code, in its order. The tokens point into the project. Throws Error if the
/// lexer is not installed.
std::vector<source::LexedFile> lex(const sandbox::Workspace& workspace, const toolchain::Project& project);

/// The same for programs that differ only in comments, layout and the names of their files. Empty if the code
/// cannot be cut into tokens. Throws Killed.
std::string token_hash(const sandbox::Workspace& workspace, const toolchain::Project& project);

}  // namespace gabarito::execute
