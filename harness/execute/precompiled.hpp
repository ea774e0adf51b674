#pragma once

#include <optional>
#include <string>

#include "harness/execute/tools.hpp"
#include "harness/sandbox/workspace.hpp"
#include "harness/toolchain/project.hpp"

namespace gabarito::execute {

/// A folder of includes in which the language's slow header is already compiled. The first call makes it,
/// from nothing of any submission, and later runs find it in the cache. Nothing if the project does not name
/// that header, or if it cannot be had now.
std::optional<std::string> precompiled_folder(const sandbox::Workspace& workspace,
                                              const toolchain::Project& project, const Tools& tools,
                                              bool sanitized);

}  // namespace gabarito::execute
