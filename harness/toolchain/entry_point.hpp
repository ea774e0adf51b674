// What belongs to the program that starts in a given file.
#pragma once

#include <string>
#include <vector>

#include "harness/toolchain/project.hpp"

namespace gabarito::toolchain {

struct Parts {
  /// The files to compile: the entry point, and those that are neither other programs nor included by
  /// another.
  Words sources;
  /// The same, with those that are included or imported.
  Words code;
};

/// `main` is one of `files`, and so are those that are `certain` to be parts.
Parts parts_of(const Language& language, const std::vector<File>& files, const File& main, Reach reach,
               const Words& certain);

/// The outermost class around the entry point, with its package.
std::string unit_of(const Language& language, const File& main);

}  // namespace gabarito::toolchain
