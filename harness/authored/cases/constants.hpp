#pragma once

#include "harness/toolchain/project.hpp"
#include "properties/description/description.hpp"

namespace gabarito::authored {

/// The numbers, characters and short texts that a program's source spells out, each once.
description::Constants constants_in(const toolchain::Project& project);

}  // namespace gabarito::authored
