#pragma once

#include "harness/cli/options.hpp"
#include "harness/exercise/settings.hpp"
#include "harness/sandbox/workspace.hpp"

namespace gabarito::cli {

/// The shapes of all that `--starter-code` names, and of the exercise's `start`. Throws Error if one of its
/// paths holds no code.
std::vector<process::File> starter_shapes_of(const Options& options, const Settings& settings,
                                             const sandbox::Workspace& workspace,
                                             const std::vector<process::File>& start = {});

}  // namespace gabarito::cli
