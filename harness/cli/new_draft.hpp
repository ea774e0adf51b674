#pragma once

#include "harness/authored/kattis/kattis.hpp"
#include "harness/cli/options.hpp"

namespace gabarito::cli {

/// The files of `new --solution`. Throws Error.
authored::Imported draft_exercise(const Call& call, const sandbox::Workspace& workspace);

}  // namespace gabarito::cli
