#pragma once

#include "harness/authored/calls/interface.hpp"
#include "harness/toolchain/project.hpp"

namespace gabarito::authored::calls {

/// As `Calls::test_program`. Throws Misfit if a case does not fit the interface.
toolchain::Project test_program(const Interface& interface, toolchain::Project project,
                                const std::vector<std::string>& cases);

}  // namespace gabarito::authored::calls
