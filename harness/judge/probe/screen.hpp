#pragma once

#include "harness/judge/run/subject.hpp"

namespace gabarito::judge {

/// What a few cases show of a program, from the least sign that it is a solution to the most.
enum class Showing : std::uint8_t {
  /// It ends without reading or answering, like an IDE's "Hello".
  idle,
  uncompiled,
  /// It crashes, hangs, or prints what is not an answer to the input.
  fails,
  /// It cannot be fed, or needs something that is not here.
  unknown,
  /// Its answers follow the input, and are at least partly right.
  does_the_exercise,
};

/// Much cheaper than a check. Throws Error if a tool is missing.
Showing screen(const Context& context, toolchain::Project project);

}  // namespace gabarito::judge
