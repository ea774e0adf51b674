// The starter library: `corpus/exercises/`, which is installed as `share/gabarito/exercises`.
#pragma once

#include <string>
#include <vector>

namespace gabarito::authored {

/// The folder of each exercise, in the order of their names. Throws Error if the library is not beside this
/// program.
std::vector<std::string> starter_folders();

}  // namespace gabarito::authored
